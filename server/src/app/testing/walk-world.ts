import { randomUUID } from 'node:crypto';
import { roles, type Role } from '@zorko/shared/contract/abilities';
import { addAccount, listAccounts } from '@zorko/shared/contract/connections';
import { startYandexStandIn, yandexIds } from '@zorko/tools/stand-ins/yandex';
import { addExclusion } from '@zorko/shared/contract/exclusions';
import { addProject } from '@zorko/shared/contract/projects';
import { check } from '@zorko/shared/contract/scans';
import { pod, startStandInCluster } from '../../scans/testing/stand-in-cluster';
import { addGrantedUser } from '../../testing/granted-user';
import { startTestServer, type TestServer, type TestUser } from '../../testing/test-server';
import { fullReport, push } from '../../workloads/testing/reports';

export interface World {
  server: TestServer;
  /** Sets the organisation up. It is never one of the callers. */
  keeper: TestUser;
  /** Holds the namespace `orchard` of a cluster, but not its namespace `strongroom`. */
  projectId: string;
  accId: string;
  cloudId: string;
  /** A connection outside the project, with every kind of data. */
  sampleId: string;
  /** One finding inside the project, one in the other namespace, and one in the sample. */
  findings: { id: string; control: { id: string }; resource: { id: string; cloudId: string } }[];
  /** What must never reach somebody who was granted the project, and somebody who was not. */
  hidden: { outsideProject: string[]; anywhere: string[] };
  /** New users in place of the last, so that a call may sign them out or change their password. */
  addCallers(): Promise<{
    members: Record<Role, TestUser>;
    ungranted: TestUser;
    outsider: TestUser;
  }>;
  /** The body of `addAccount` for one more cluster. */
  newCluster(): Promise<object>;
  /** The body of `addAccountEx` and `addAccountMetadata` for a cloud that nobody has connected. */
  newYandexCloud(): Promise<object>;
  stop(): Promise<void>;
}

/** Lower-case Latin letters, which every kind of name accepts. */
export function newName(): string {
  return randomUUID().replace(/-|\d/g, (digit) => 'ghijklmnop'[Number(digit)] ?? '');
}

/** Gives a function that deletes the rows added since, which would slow every later reading. */
async function rememberRows({ services: { db } }: TestServer): Promise<() => Promise<void>> {
  const tables = ['users', 'federations', 'connections'] as const;
  const kept: string[] = [];
  for (const table of tables) {
    kept.push(...(await db.selectFrom(table).select('id').execute()).map(({ id }) => id));
  }
  return async () => {
    for (const table of tables) await db.deleteFrom(table).where('id', 'not in', kept).execute();
  };
}

export async function buildWorld(): Promise<World> {
  const server = await startTestServer();
  const keeper = await server.addUser('owner');
  const outsiderKeeper = await server.addOrganisation();
  const shown = (privileged: boolean) => pod('pear', { namespace: 'orchard', privileged });
  const cluster = await startStandInCluster([
    shown(true),
    pod('bullion', { namespace: 'strongroom' }),
  ]);
  const theirs = await startStandInCluster();
  const clusters = [cluster, theirs];

  const yandex = await startYandexStandIn();
  const { accId } = await keeper.call(addAccount, cluster.form('Harbour'));
  const sample = await keeper.call(addAccount, {
    provider: 'sample',
    description: 'Treasury',
    resources: 300,
  });
  await outsiderKeeper.call(addAccount, theirs.form('Theirs'));
  await server.waitForJobs();
  cluster.pods[0] = shown(false);
  await keeper.call(check, { accId });
  await server.waitForJobs();

  const cloudId = cluster.uid;
  const places = { clouds: [cloudId], folders: ['orchard'] };
  const { projectId } = await keeper.call(addProject, { name: 'Fruit', ...places });
  const connections = await keeper.call(listAccounts);
  const sampleClouds =
    connections.find((one) => one.accId === sample.accId)?.clouds.map(({ id }) => id) ?? [];
  const findings: World['findings'] = [];
  for (const filter of [{ search: 'pear' }, { search: 'bullion' }, { cloudIds: sampleClouds }]) {
    const query = `query ($filter: FindingFilter) {
      findings(filter: $filter, pageSize: 1) { items { id control { id } resource { id cloudId } } }
    }`;
    findings.push((await keeper.graph(query, { filter })).findings.items[0]);
  }
  const image = (id: string, namespace: string) =>
    fullReport({ kind: 'image', id, cloudId, namespace });
  await push(server, keeper, [image('quince:1', 'orchard'), image('bullion:1', 'strongroom')]);
  await keeper.call(addExclusion, { cveId: 'CVE-2024-0003', description: 'Not reachable' });
  const idsOf = (some: World['findings']): string[] =>
    some.flatMap(({ id, resource }) => [id, resource.id]);
  const outsideProject = [
    'strongroom',
    'bullion',
    'Treasury',
    sample.accId,
    ...sampleClouds,
    ...idsOf(findings.slice(1)),
  ];
  const insideProject = [
    'orchard',
    'quince',
    'Harbour',
    'Fruit',
    accId,
    cloudId,
    projectId,
    ...idsOf(findings.slice(0, 1)),
  ];

  const deleteLaterRows = await rememberRows(server);

  return {
    server,
    keeper,
    projectId,
    accId,
    cloudId,
    sampleId: sample.accId,
    findings,
    hidden: {
      outsideProject: [...outsideProject, keeper.email, keeper.id],
      anywhere: [...outsideProject, ...insideProject, keeper.email, keeper.id],
    },
    async addCallers() {
      await server.waitForJobs();
      await deleteLaterRows();
      const members = {} as Record<Role, TestUser>;
      for (const role of roles) {
        members[role] = await addGrantedUser(
          server,
          keeper,
          role,
          needsGrant(role) ? [projectId] : [],
        );
      }
      const { organisationId } = outsiderKeeper;
      // Their log repeats the ids that they sent in earlier refused calls.
      await server.services.db
        .deleteFrom('auditEntries')
        .where('organisationId', '=', organisationId)
        .execute();
      const outsider = await server.addUser('owner', organisationId);
      return { members, outsider, ungranted: await server.addUser('editor') };
    },
    async newCluster() {
      const added = await startStandInCluster([]);
      clusters.push(added);
      return added.form(newName());
    },
    async newYandexCloud() {
      await server.waitForJobs();
      await server.services.db.deleteFrom('connections').where('provider', '=', 'yc').execute();
      const access = { keyFile: JSON.stringify(yandex.key), endpoint: yandex.endpoint };
      const scope = { scope: 'cloud', scopeIds: [yandexIds.otherCloud] };
      return { provider: 'yc', description: newName(), ...access, ...scope };
    },
    async stop() {
      await server.stop();
      await yandex.stop();
      for (const one of clusters) await one.stop();
    },
  };
}

export function needsGrant(role: Role): boolean {
  return role === 'viewer' || role === 'editor';
}

/** The hidden texts that an answer holds, but for those that it only repeats from the question. */
export function leaks(answer: unknown, hidden: string[], question: unknown = ''): string[] {
  const [answered, asked] = [JSON.stringify(answer), JSON.stringify(question)];
  return hidden.filter((text) => answered.includes(text) && !asked.includes(text));
}
