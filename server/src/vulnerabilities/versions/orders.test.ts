import { spawnSync } from 'node:child_process';
import fc from '../../testing/fast-check';
import { ascending } from '../../feeds/testing/records';
import { compareVersions } from './orders';

it.each(Object.entries(ascending))(
  'orders %s versions as their ecosystem does',
  (type, versions) => {
    for (const [place, first] of versions.entries()) {
      const signs = versions.map(
        (second) => Math.sign(compareVersions(type, first, second) ?? NaN) + 0,
      );
      expect([first, signs]).toEqual([first, versions.map((_, other) => Math.sign(place - other))]);
    }
  },
);

it.each([
  ['golang', 'go1.21', 'v1.21.0'],
  ['maven', '1.0.0.RELEASE', '1'],
  ['gem', '1.13.0-x86_64-linux', '1.13'],
  ['deb', '0:1.01', '1.1-0'],
])('takes %s %s and %s for one version', (type, first, second) => {
  expect(Math.abs(compareVersions(type, first, second) ?? NaN)).toBe(0);
});

it('gives no order to what is not a version', () => {
  for (const type of Object.keys(ascending)) {
    for (const text of ['', 'latest', '(devel)', `1.0.0-${'1'.repeat(200)}`])
      expect(compareVersions(type, text, '1.0.0')).toBeUndefined();
  }
});

const withDpkg = spawnSync('dpkg', ['--version']).error ? it.skip : it;

withDpkg('agrees with dpkg on generated versions', () => {
  const part = fc.stringMatching(/^[01][019az.+~]{0,4}$/);
  const version = fc
    .tuple(fc.constantFrom('', '', '', '0:', '1:'), fc.array(part, { minLength: 1, maxLength: 3 }))
    .map(([epoch, parts]) => epoch + parts.join('-'));
  const sorted = fc
    .sample(version, { numRuns: 400, seed: 6 })
    .sort((a, b) => compareVersions('deb', a, b) ?? NaN);
  const claims = sorted.slice(1).map((next, index) => {
    const previous = sorted[index] ?? '';
    return `${previous} ${compareVersions('deb', previous, next) === 0 ? 'eq' : 'lt'} ${next}\n`;
  });
  // One shell asks them all, since starting a program from a large process is slow.
  const script = `while read -r a is b; do
    dpkg --compare-versions "$a" "$is" "$b" && echo agreed || echo "$a $is $b"
  done`;
  const { stdout } = spawnSync('sh', ['-c', script], { input: claims.join(''), encoding: 'utf8' });
  expect(stdout.trim().split('\n')).toEqual(claims.map(() => 'agreed'));
});
