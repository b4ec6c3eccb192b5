import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const read = (file) => readFileSync(join(import.meta.dirname, '../..', file), 'utf8');

it('keeps npm’s lockfile in step with the root package (`npm install` updates it)', () => {
  const { version, dependencies } = JSON.parse(read('package.json'));
  const locked = JSON.parse(read('package-lock.json')).packages[''];
  expect([locked.version, locked.dependencies]).toEqual([version, dependencies]);
});

it.each(['pnpm-lock.yaml', 'package-lock.json'])('ties %s to no registry', (file) => {
  expect(read(file).match(/(tarball|resolved)"?: "?https?:\S+/g)).toBeNull();
});

// The installer tells its user so on Node 20.
it('wants a newer Node than 20 only for vendors’ SDKs, which are development dependencies', () => {
  const entries =
    /^ {2}'?(\S+)@\d\S*:\n(?: {4}.+\n)*? {4}engines: \{node: '>= ?(?:2[1-9]|[3-9]\d)/gm;
  const names = [...read('pnpm-lock.yaml').matchAll(entries)].map(([, name]) => name);
  const sdks = ['@azure/arm-monitor', '@yandex-cloud/nodejs-sdk', 'googleapis'];
  expect(names.filter((name) => !/^(gaxios$|gcp-|google-|googleapis-)/.test(name))).toEqual(sdks);
  const { devDependencies } = JSON.parse(read('server/package.json'));
  expect(Object.keys(devDependencies)).toEqual(expect.arrayContaining(sdks));
});
