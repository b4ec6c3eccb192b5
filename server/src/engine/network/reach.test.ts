import fc from '../../testing/fast-check';
import { allIpv4, intersect, parseBlock } from './addresses';
import { admittedSources, allowOnly, allTraffic, measureReach } from './reach';

const tcp = (fromPort, toPort = fromPort) => ({ protocol: 'tcp', fromPort, toPort });
const overlaps = (left, right) => intersect(left, right).length > 0;

const rule = fc
  .record({
    protocol: fc.constantFrom('tcp', 'udp', 'all', 'icmp'),
    fromPort: fc.nat(5),
    length: fc.nat(5),
    allow: fc.boolean(),
    block: fc.tuple(fc.nat(7), fc.integer({ min: 29, max: 32 })),
  })
  .map(({ length, block: [host, bits], ...rest }) => ({
    ...rest,
    toPort: rest.fromPort + length,
    addresses: parseBlock(`8.8.8.${host}/${bits}`),
  }));
const paths = fc.array(fc.array(fc.array(rule, { maxLength: 6 }), { minLength: 1, maxLength: 2 }));

describe('reach', () => {
  it('admits exactly the packets that pass when sent one at a time', () => {
    const packet = fc.tuple(fc.constantFrom('tcp', 'udp'), fc.nat(10), fc.nat(7));
    fc.assert(
      fc.property(paths, packet, (all, [protocol, port, host]) => {
        const sender = parseBlock(`8.8.8.${host}`);
        const matches = (ports, addresses) =>
          [protocol, 'all'].includes(ports.protocol) &&
          ports.fromPort <= port &&
          port <= ports.toPort &&
          overlaps(addresses, sender);
        const passes = (filter) => filter.find((one) => matches(one, one.addresses))?.allow;

        expect(admittedSources(all).some(({ ports, sources }) => matches(ports, sources))).toBe(
          all.some((path) => path.every(passes)),
        );
      }),
      { numRuns: 500 },
    );
  });

  it('finds nothing open when two filters allow different ports', () => {
    const reach = measureReach([[allowOnly(allIpv4, tcp(22)), allowOnly(allIpv4, tcp(443))]]);
    expect(reach).toEqual({
      exposure: { label: 'private', addresses: 0, open: false },
      openPorts: [],
    });
  });

  it('joins neighbouring open ports and leaves out those open to a few', () => {
    const filter = [
      ...allowOnly(allIpv4, tcp(80, 89)),
      ...allowOnly(parseBlock('0.0.0.0/1'), tcp(90)),
      ...allowOnly(parseBlock('8.8.8.8'), tcp(91)),
    ];
    expect(measureReach([[filter]]).openPorts).toEqual([tcp(80, 90)]);
  });

  it('stays exposed when only private ranges are denied', () => {
    const deny = { ...allTraffic, allow: false, addresses: parseBlock('10.0.0.0/8') };
    expect(measureReach([[[deny, ...allowOnly(allIpv4)]]]).exposure.label).toBe('exposed');
  });
});
