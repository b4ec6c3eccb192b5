import { gzipSync } from 'node:zlib';
import * as v from 'valibot';
import fc from '../testing/fast-check';
import { UserError } from '../platform/user-error';
import { workloadReportSchema } from '../workloads/report';
import { read } from './testing/read';
import { fakeSecret, samples } from './testing/samples';

const seed = 6;
const files = Object.entries(samples);
const jsonFiles = files.filter(([, text]) => /^[{[]/.test(text));
const log = '2026-03-01T10:00:00Z\tINFO\t[vuln] Scanning is enabled\n[0000] WARN slow\n';

function sortKeys(value) {
  if (Array.isArray(value)) return value.map(sortKeys);
  if (!value || typeof value !== 'object') return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, sortKeys(value[key])]));
}

describe.each(files)('a file of %s', (name, text) => {
  it('is recognised, and gives nothing of a secret away', async () => {
    const imported = await read(text);
    expect(imported).toMatchObject({ format: name.split(' ')[0], warnings: [] });
    expect(JSON.stringify(imported)).not.toContain(fakeSecret);
  });

  it.each([
    ['a byte order mark', `\uFEFF${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['UTF-16LE', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['UTF-16BE and no mark', Buffer.from(text, 'utf16le').swap16()],
    ['gzip', gzipSync(text)],
    ['gzip over UTF-16', gzipSync(Buffer.from(`\uFEFF${text}`, 'utf16le'))],
    ['empty lines around it', `\n\n${text}\n\n`],
    ['no final line end', text.trimEnd()],
    ['a log in front', log + text],
  ])('reads the same with %s, however it arrives', async (_variant, content) => {
    const plain = await read(text);
    for (const size of [7, 65_536]) expect(await read(content, size)).toEqual(plain);
  });

  it('is refused with a cause or read soundly, whatever the damage', async () => {
    const bytes = Buffer.from(text);
    const edit = fc.record({
      at: fc.nat(bytes.length),
      removed: fc.nat(12),
      added: fc.oneof(
        fc.constantFrom('', '"', '{', ']', ',', '<', '\n', '\\u0000', 'null', '-1e99'),
        fc.string(),
      ),
    });
    const property = fc.asyncProperty(edit, async ({ at, removed, added }) => {
      const damaged = Buffer.concat([
        bytes.subarray(0, at),
        Buffer.from(added),
        bytes.subarray(at + removed),
      ]);
      const outcome = await read(damaged).catch((error) => error);
      if (outcome instanceof UserError) {
        expect(outcome.text.ru).toMatch(/^input.*[а-я]/);
        expect(outcome.message).not.toContain(fakeSecret);
      } else v.parse(v.array(workloadReportSchema), outcome.reports);
    });
    await fc.assert(property, { seed, numRuns: 150 });
  });
});

describe.each(jsonFiles)('the JSON of %s', (_name, text) => {
  it.each([
    ['on one line', JSON.stringify(JSON.parse(text))],
    ['with sorted keys', JSON.stringify(sortKeys(JSON.parse(text)), null, '\t')],
    ['between lines of a log', `{"level":"info"}\n${log}${text}${log}`],
  ])('reads the same %s', async (_variant, content) => {
    expect(await read(content)).toEqual(await read(text));
  });

  it('is refused whenever JSON.parse refuses its inside', async () => {
    const edit = fc.tuple(
      fc.integer({ min: 2, max: text.length - 4 }),
      fc.constantFrom(...'{}[],:"\\1 '),
    );
    const property = fc.asyncProperty(edit, async ([at, character]) => {
      const damaged = text.slice(0, at) + character + text.slice(at + 1);
      const parses = await Promise.resolve(damaged)
        .then(JSON.parse)
        .catch(() => false);
      if (!parses) await expect(read(damaged)).rejects.toThrow(UserError);
    });
    await fc.assert(property, { seed, numRuns: 150 });
  });
});

it.each(files.filter(([, text]) => /^[{[<]/.test(text)))(
  'refuses a file of %s that is cut off anywhere',
  async (_name, text) => {
    const whole = text.trimEnd();
    for (let length = 1; length < whole.length; length += 7) {
      await expect(read(whole.slice(0, length))).rejects.toThrow(UserError);
    }
    await expect(read(whole.slice(0, -3))).rejects.toThrow(/^input, line \d+: the file is cut off/);
  },
);
