import { existsSync } from 'node:fs';
import { readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import fc from '../../testing/fast-check';
import { createEmbedded } from '../../testing/test-database';
import { startTestServer } from '../../testing/test-server';
import { createSecrets } from './secrets';

const secrets = createSecrets('a'.repeat(32));

it('gives back any text, sealed differently each time', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      const sealed = secrets.encrypt(text, 'row');
      expect(secrets.decrypt(sealed, 'row')).toBe(text);
      expect(secrets.encrypt(text, 'row')).not.toBe(sealed);
    }),
  );
});

it('refuses another row, another key, changed text and a shortened tag', () => {
  const sealed = secrets.encrypt('hunter2', 'row');
  const [keyId, nonce, body, tag] = sealed.split('.');
  const changed = [keyId, nonce, (body[0] === 'A' ? 'B' : 'A') + body.slice(1), tag].join('.');
  expect(() => secrets.decrypt(sealed, 'other row')).toThrow('authenticate');
  expect(() => secrets.decrypt(changed, 'row')).toThrow('authenticate');
  expect(() => secrets.decrypt(sealed.slice(0, -6), 'row')).toThrow('tag length');
  expect(() => createSecrets('b'.repeat(32)).decrypt(sealed, 'row')).toThrow(keyId);
});

it('keeps a generated key in a private file, and starts with no other', async () => {
  const database = await createEmbedded();
  const server = await startTestServer({ database });
  const keyFile = join(database.dataFolder, 'secret.key');
  try {
    const sealed = server.services.secrets.encrypt('hunter2', 'row');
    const key = await readFile(keyFile, 'utf8');
    expect((await stat(keyFile)).mode & 0o777).toBe(0o600);

    await expect(server.restart({ ZORKO_SECRET_KEY: 'b'.repeat(32) })).rejects.toThrow(
      'The key in ZORKO_SECRET_KEY is not the one',
    );
    await rm(keyFile);
    await expect(server.restart()).rejects.toThrow(`The key file ${keyFile} is missing`);
    expect(existsSync(keyFile)).toBe(false);

    await server.restart({ ZORKO_SECRET_KEY: key });
    expect(server.services.secrets.decrypt(sealed, 'row')).toBe('hunter2');
  } finally {
    await server.stop();
    await database.remove();
  }
});
