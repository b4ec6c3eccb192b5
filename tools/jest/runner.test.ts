import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { programs, root } from '../checks/programs';

const imports = `
  import { name } from './greeting';
  import { seen } from './testing/fixture';`;
const startsClean = `
  it('starts clean', () => {
    expect([seen, process.env.LEFT_BEHIND]).toEqual([[], undefined]);
    seen.push(1);
    process.env.LEFT_BEHIND = '1';
    // Node 20 copies every storage in use to each new promise.
    const stores = Object.getOwnPropertySymbols(Promise.resolve()).map(String);
    expect(stores.filter((one) => one.includes('kResourceStore')).length).toBeLessThan(2);
  });`;
const expectName = (name) => `it('sees ${name}', () => expect(name).toBe('${name}'));`;

const files = {
  'package.json': '{ "type": "module" }',
  'name.ts': `export const name: string = 'the original';`,
  'greeting.ts': `export { name } from './name';`,
  'testing/name.replacement.ts': `export const name = 'the replacement';`,
  'testing/replace.ts': `import './name.replacement';`,
  'testing/fixture.ts': 'export const seen = [];',
  'first.test.ts': imports + startsClean + expectName('the original'),
  'second.test.ts': imports + startsClean + expectName('the original'),
  'replaced.test.ts': `import './testing/replace';${imports}${expectName('the replacement')}`,
  'failing.test.ts': `
    it('is wrong', () => expect(1).toBe(2));
    it('hangs', () => new Promise(() => {}), 20);
    it('throws later', () => new Promise(() => setTimeout(() => { throw new Error('Late'); })));`,
  'broken.test.ts': `import './missing';`,
};

let folder, results;
beforeAll(async () => {
  mkdirSync(join(root, '.cache'), { recursive: true });
  folder = realpathSync(mkdtempSync(join(root, '.cache/runner-')));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const config = {
    rootDir: folder,
    testRunner: join(import.meta.dirname, 'runner.mjs'),
    extensionsToTreatAsEsm: ['.ts'],
    transform: {},
  };
  const jest = ['--experimental-vm-modules', join(root, programs.jest), '--runInBand', '--json'];
  const words = [...jest, `--config=${JSON.stringify(config)}`];
  const output = await new Promise((resolve) => {
    execFile(process.execPath, words, (_failure, stdout) => resolve(stdout));
  });
  results = JSON.parse(output).testResults;
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const resultOf = (file) => results.find(({ name }) => name === join(folder, `${file}.test.ts`));
const statusesOf = (file) => resultOf(file).assertionResults.map(({ status }) => status);

it('keeps one file’s tests, fixtures, variables and storage from the next', () => {
  expect([...statusesOf('first'), ...statusesOf('second')]).toEqual(Array(4).fill('passed'));
});

it('replaces a module only for the file that asks', () => {
  expect(statusesOf('replaced')).toEqual(['passed']);
});

it('fails a wrong answer, a hang, an uncaught error and a file that cannot load', () => {
  expect(statusesOf('failing')).toEqual(['failed', 'failed', 'failed']);
  expect(resultOf('failing').message).toContain('failing.test.ts:2:');
  expect(resultOf('broken').status).toBe('failed');
});
