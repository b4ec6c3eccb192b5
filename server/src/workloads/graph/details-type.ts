import { findingType } from '../../findings/graph/finding-type';
import { builder } from '../../platform/graph/builder';
import { cveLoader, reportTimeLoader } from '../lists/loaders';
import type { Secret } from '../report';
import type { Detail } from '../results/result';
import { cveType, timeOf } from './cve-type';

export const lineType = builder.objectRef<Secret['lines'][number]>('SourceLine').implement({
  fields: (t) => ({
    number: t.exposeInt('number'),
    text: t.exposeString('text', { description: 'With the secret masked' }),
  }),
});

const nullable = { nullable: true } as const;

const detailsType = builder
  .objectRef<Detail & { placeId: number; resourceId: string }>('FindingDetails')
  .implement({
    description: 'Each kind of finding sets its own few fields',
    fields: (t) => ({
      scannedAt: t.float({
        nullable: true,
        description: "Of the resource's latest report",
        resolve: async ({ resourceId }, _, { scope }) =>
          (await reportTimeLoader(scope).load(resourceId))?.getTime(),
      }),
      cveID: t.exposeString('cveId', nullable),
      cve: t.field({
        type: cveType,
        nullable: true,
        async resolve({ placeId, cveId: id }, _, { scope }) {
          const facts = id ? await cveLoader(scope).load({ placeId, id }) : undefined;
          return facts && { placeId, facts };
        },
      }),
      vulnerabilityType: t.string({
        nullable: true,
        description: '`os` or `language`',
        resolve: ({ packageKind }) => packageKind,
      }),
      packageName: t.exposeString('packageName', {
        nullable: true,
        description: 'The package or, at its end of life, the operating system',
      }),
      packageType: t.exposeString('packageType', nullable),
      installedVersion: t.exposeString('installedVersion', nullable),
      affectedVersions: t.exposeString('affectedVersions', {
        nullable: true,
        description: 'The vulnerable range, when the source does not give the installed version',
      }),
      fixedVersion: t.exposeString('fixedVersion', {
        nullable: true,
        description:
          'Of a missing update: the latest version that any of its fixes needs. At an end of life: the newest release line',
      }),
      path: t.exposeString('path', nullable),
      license: t.exposeString('license', nullable),
      fixes: t.exposeInt('fixes', {
        nullable: true,
        description: 'How many vulnerabilities the update fixes',
      }),
      endOfLife: t.exposeBoolean('endOfLife', nullable),
      releasedAt: t.float({ nullable: true, resolve: ({ releasedAt }) => timeOf(releasedAt) }),
      latestVersion: t.exposeString('latestVersion', {
        nullable: true,
        description: 'In the installed release line',
      }),
      latestReleasedAt: t.float({
        nullable: true,
        resolve: (detail) => timeOf(detail.latestReleasedAt),
      }),
      endOfLifeAt: t.float({ nullable: true, resolve: ({ endOfLifeAt }) => timeOf(endOfLifeAt) }),
      secretType: t.exposeString('secretType', nullable),
      secretCategory: t.exposeString('secretCategory', nullable),
      ruleId: t.exposeString('ruleId', nullable),
      file: t.exposeString('file', nullable),
      startLine: t.exposeInt('startLine', nullable),
      endLine: t.exposeInt('endLine', nullable),
      lines: t.field({ type: [lineType], resolve: ({ lines }) => lines ?? [] }),
      commit: t.exposeString('commit', nullable),
      malware: t.exposeString('malware', { nullable: true, description: "The signature's name" }),
      sha256: t.exposeString('sha256', nullable),
      message: t.string({
        nullable: true,
        description: 'What a check found',
        resolve: ({ message }, _, { scope }) =>
          typeof message === 'object' ? message[scope.language] : message,
      }),
      url: t.exposeString('url', nullable),
    }),
  });

export function addFindingDetails(): void {
  builder.objectField(findingType, 'details', (t) =>
    t.field({
      type: detailsType,
      nullable: true,
      description: 'Set on a finding that came from an agent or an imported report',
      resolve: ({ detail, placeId, resourceId }) => detail && { ...detail, placeId, resourceId },
    }),
  );
}
