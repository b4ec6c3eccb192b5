import fc from '../../testing/fast-check';
import { countAddresses, intersect, parseBlock, subtract, union } from './addresses';
import { measureExposure } from './exposure';

/** Blocks within one /24, so that plain sets of numbers can check the arithmetic. */
const blocks = fc.array(fc.tuple(fc.nat(255), fc.integer({ min: 24, max: 32 })), { maxLength: 8 });
const setOf = (list) => union(list.map(([host, bits]) => parseBlock(`8.8.8.${host}/${bits}`)));
const holds = (list, host) => list.some(([base, bits]) => (base ^ host) >> (32 - bits) === 0);
const setWhere = (test) => setOf([...Array(256).keys()].filter(test).map((host) => [host, 32]));
const exposureOf = (...sources) => measureExposure(sources.map(parseBlock));

describe('address sets', () => {
  it('counts overlapping blocks once', () => {
    fc.assert(
      fc.property(blocks, (list) => {
        const hosts = [...Array(256).keys()].filter((host) => holds(list, host));
        expect(countAddresses(setOf(list))).toBe(hosts.length);
      }),
    );
  });

  it('subtracts and intersects as sets of single addresses do', () => {
    fc.assert(
      fc.property(blocks, blocks, (left, right) => {
        expect(subtract(setOf(left), setOf(right))).toEqual(
          setWhere((host) => holds(left, host) && !holds(right, host)),
        );
        expect(intersect(setOf(left), setOf(right))).toEqual(
          setWhere((host) => holds(left, host) && holds(right, host)),
        );
      }),
    );
  });

  it('keeps IPv4 and IPv6 apart', () => {
    expect(intersect(parseBlock('0.0.0.0/0'), parseBlock('::/0'))).toEqual([]);
  });

  it.each(['', 'anywhere', '10/8', '1.2.3.4/33', '::/129', '300.0.0.0/8'])(
    'does not read "%s" as a block',
    (text) => expect(parseBlock(text)).toBeUndefined(),
  );
});

describe('exposure', () => {
  it.each([
    [[], 'private', 0, false],
    [['10.0.0.0/8', '192.168.1.0/24', 'fd00::/8'], 'private', 0, false],
    [['203.0.113.7'], 'half-exposed', 1, false],
    [['8.8.0.0/23', '8.8.1.0/24'], 'half-exposed', 512, false],
    [['8.8.0.0/22'], 'counted', 1024, false],
    [['11.0.0.0/9'], 'counted', 2 ** 23, false],
    [['10.0.0.0/8', '11.0.0.0/8'], 'counted', 2 ** 24, true],
    [['0.0.0.0/1'], 'counted', 2 ** 31, true],
    [['0.0.0.0/1', '128.0.0.0/1'], 'exposed', 2 ** 32, true],
    [['0.0.0.0/0'], 'exposed', 2 ** 32, true],
    [['::/0'], 'exposed', Number.MAX_SAFE_INTEGER, true],
    [['2000::/3'], 'exposed', Number.MAX_SAFE_INTEGER, true],
    [['2001:db8::/64', '2001:db8:0:2::/64'], 'half-exposed', 1, false],
    [['2001:db8::/48'], 'half-exposed', 256, false],
  ])('labels %j as %s', (sources, label, addresses, open) => {
    expect(exposureOf(...sources)).toEqual({ label, addresses, open });
  });

  it('never falls when a source is added', () => {
    const block = fc.oneof(
      fc.tuple(fc.ipV4(), fc.nat(32)).map((parts) => parts.join('/')),
      fc.tuple(fc.ipV6(), fc.nat(128)).map((parts) => parts.join('/')),
    );
    const readable = block.filter(parseBlock);
    fc.assert(
      fc.property(fc.array(readable), readable, (list, added) => {
        const before = exposureOf(...list).addresses;
        expect(exposureOf(added, ...list).addresses).toBeGreaterThanOrEqual(before);
      }),
    );
  });
});
