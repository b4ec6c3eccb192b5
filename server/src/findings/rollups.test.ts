import fc from '../testing/fast-check';
import { createEvaluator } from '../engine/evaluate';
import { anyStatus, listFindings, summaryOf } from '../scans/testing/queries';
import { database, denied, holder } from '../scans/testing/sample-resources';
import { addStoredCloud, startTestServer } from '../scans/testing/stored-server';
import { testControls } from '../scans/testing/test-controls';
import { dayMs } from './tally';

const regions = ['eu-west-1', 'us-east-1'];
const settings = ['StorageEncrypted', 'MultiAZ', 'PubliclyAccessible'];
let server;

beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const databaseOptions = fc.record({
  region: fc.constantFrom(...regions),
  config: fc.record(Object.fromEntries(settings.map((name) => [name, fc.boolean()]))),
  facts: fc.record({ inCluster: fc.constantFrom(false, false, true) }),
  unread: fc.subarray(settings, { maxLength: 1 }),
});

/** Databases come, go, move, change and become unreadable, and whole regions go unlisted. */
const collections = fc
  .record({
    databases: fc.dictionary(fc.constantFrom('a', 'b', 'c', 'd'), databaseOptions),
    refused: fc.subarray(regions, { maxLength: 1 }),
  })
  .map(({ databases, refused }) => [
    holder(),
    ...refused.map((region) =>
      holder({ region, unlisted: [{ type: 'aws.rds.instance', ...denied }] }),
    ),
    ...Object.entries(databases)
      .filter(([, { region }]) => !refused.includes(region))
      .map(([name, options]) => database(name, options)),
  ]);

function countKeys(keys) {
  const counts = {};
  for (const key of keys) counts[key] = (counts[key] ?? 0) + 1;
  return counts;
}

async function recount(owner, resources) {
  const evaluator = createEvaluator(testControls);
  const passes = resources.flatMap((resource) =>
    evaluator
      .evaluate(resource, new Date())
      .filter(({ status }) => status === 'pass')
      .map(({ control }) => [resource.place.region, control.id, control.riskLevel, 'passed']),
  );
  const { db } = server.services;
  const findings = await db
    .selectFrom('findings')
    .innerJoin('resources', 'resources.id', 'resourceId')
    .innerJoin('places', 'places.id', 'resources.placeId')
    .select(['region', 'controlId', 'riskLevel', 'status'])
    .where('places.organisationId', '=', owner.organisationId)
    .execute();
  return countKeys([...passes, ...findings.map(Object.values)]);
}

async function rollupsOf(owner) {
  const rows = await server.services.db
    .selectFrom('rollups')
    .innerJoin('places', 'places.id', 'placeId')
    .select(['region', 'controlId', 'riskLevel', 'status', 'count'])
    .where('organisationId', '=', owner.organisationId)
    .execute();
  return Object.fromEntries(rows.map(({ count, ...key }) => [Object.values(key), count]));
}

it('keeps rollups and daily history equal to a recount, whatever scans bring', async () => {
  const property = fc.asyncProperty(
    fc.array(collections, { minLength: 5, maxLength: 5 }),
    async (scans) => {
      const owner = await server.addOrganisation();
      const cloud = await addStoredCloud(server, owner);
      const days = [];
      for (const resources of scans) {
        server.clock.advance(dayMs - (server.clock.now() % dayMs) + 1000);
        await cloud.store(resources);
        expect(await rollupsOf(owner)).toEqual(await recount(owner, resources));

        const findings = await listFindings(owner, { statuses: anyStatus });
        for (const { status, history } of findings) {
          const events = history
            .map(({ kind }) => kind)
            .reverse()
            .join(' ');
          expect(events).toMatch(/^(opened( fixed reopened)*( fixed)?)?$/);
          expect(status === 'open').toBe(events.endsWith('opened'));
        }
        const { score, passed, open, unknown, fixed } = await summaryOf(owner);
        const listed = countKeys(findings.map(({ status }) => status));
        expect({ open, unknown, fixed }).toEqual({ open: 0, unknown: 0, fixed: 0, ...listed });
        days.push({ score, passed, open, unknown, fixed });
      }
      const { summary } = await owner.graph(
        '{ summary { history { score passed open unknown fixed } } }',
      );
      expect(summary.history).toEqual(days);
    },
  );
  await fc.assert(property, { numRuns: 10, endOnFailure: true });
}, 240_000);
