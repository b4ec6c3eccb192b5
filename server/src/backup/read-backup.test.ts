import { randomBytes } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from '../testing/fast-check';
import { folderWith, removeFolders, runZorko } from '../commands/testing/run-zorko';
import { createSecrets } from '../platform/secrets/secrets';
import { UserError } from '../platform/user-error';
import { LineWriter } from './line-writer';
import { verifyBackup } from './read-backup';
import { backupBytes, firstBackup, firstHeader } from './testing/backup-bytes';

afterAll(removeFolders);

const whole = backupBytes(firstBackup);
const text = gunzipSync(whole).toString();
const withHeader = (changes) => backupBytes([{ ...firstHeader, ...changes }]);
const key = 'a'.repeat(32);
const { keyId } = createSecrets(key);

async function restore(bytes, env = {}, ...options) {
  const folder = folderWith(bytes ? { 'one.backup': bytes } : {});
  const result = await runZorko(['restore', join(folder, 'one.backup'), ...options], {
    env: { ZORKO_DATA_DIR: join(folder, 'data'), ...env },
  });
  return { ...result, madeFolder: existsSync(join(folder, 'data')) };
}

it.each([
  ['a missing file', undefined, 'ENOENT'],
  ['plain text', Buffer.from('create table users'), 'is not a backup'],
  ['another gzip file', gzipSync('{"a":1}\n'), 'is not a backup'],
  ['half a file', whole.subarray(0, whole.length / 2), 'damaged or cut short'],
  ['a file without its last line', gzipSync(text.replace(/.*\n$/, '')), 'damaged or cut short'],
  ['a changed row', gzipSync(text.replace('owner@', 'other@')), 'damaged or cut short'],
  ['two backups in one file', Buffer.concat([whole, whole]), 'damaged or cut short'],
  ['a later format', withHeader({ version: 2, migrations: 7 }), 'newer Zorko (format 2)'],
  ['a later schema', withHeader({ migrations: ['9999-next'] }), 'newer Zorko (0.0.1, 9999-next)'],
  ['a backup whose key is not there', withHeader({ keyId }), `needs the secret key ${keyId}`],
])('refuses %s before it touches a database', async (_name, bytes, reason) => {
  expect(await restore(bytes)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
    madeFolder: false,
  });
});

it('says that the key does not fit before it reads the rest', async () => {
  const cut = gzipSync(`${JSON.stringify({ ...firstHeader, keyId })}\n`);
  const { status, stderr } = await restore(cut, { ZORKO_SECRET_KEY: 'b'.repeat(32) });
  expect(status).toBe(2);
  expect(stderr).toContain(`The key does not fit: the backup needs the key ${keyId}`);
});

it('only checks with --check', async () => {
  const bytes = backupBytes([{ ...firstHeader, keyId }, ...firstBackup.slice(1)]);
  expect(await restore(bytes, { ZORKO_SECRET_KEY: key }, '--check')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 rows of 5 tables, saved at 2026-01-02 03:04 UTC'),
    madeFolder: false,
  });
});

it('notices any cut, and any changed byte of the content', async () => {
  const file = join(folderWith({}), 'one.backup');
  const plain = Buffer.from(text);
  const cut = fc.nat(whole.length - 1).map((end) => whole.subarray(0, end));
  const changed = fc
    .tuple(fc.nat(plain.length - 1), fc.integer({ min: 1, max: 255 }))
    .map(([at, mask]) => gzipSync(plain.map((byte, index) => (index === at ? byte ^ mask : byte))));
  await fc.assert(
    fc.asyncProperty(fc.oneof(cut, changed), async (bytes) => {
      writeFileSync(file, bytes);
      await expect(verifyBackup(file)).rejects.toBeInstanceOf(UserError);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it('writes in pieces, and reads lines that are longer than a piece', async () => {
  const pieces = [];
  const writer = new LineWriter(async (bytes) => void pieces.push(bytes));
  await writer.write(JSON.stringify(firstHeader));
  await writer.record({ kind: 'table', name: 'notes', columns: ['text'] });
  for (let row = 0; row < 3; row += 1) {
    await writer.write(JSON.stringify([`\u2028я${randomBytes(600_000).toString('hex')}`]));
    expect(pieces).toHaveLength(row + 1);
  }
  await writer.end();
  const folder = folderWith({ 'one.backup': Buffer.concat(pieces) });
  expect(await verifyBackup(join(folder, 'one.backup'))).toEqual({ tables: 1, rows: 3 });
});
