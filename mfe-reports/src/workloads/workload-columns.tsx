import { useLingui } from '@lingui/react/macro';
import { useFormat, useProject } from '@zorko/shared';
import { riskLevels } from '@zorko/shared/contract/vocabulary';
import { Badge, Link, Row, Severity, Text, TimeAgo } from '@zorko/shared/kit';
import type { Column } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import type { ReactNode } from 'react';
import { whole } from '../report/columns';
import { shortName } from '../resources/short-name';
import type { Aspect } from './coverage';
import { Answer } from './cve-facts';
import { TopCves } from './top-cves';
import type { Workload } from './workloads-query';

export type Kind = 'vm' | 'image';

export function useColumns(kind: Kind): Column<Workload>[] {
  const { t } = useLingui();
  const format = useFormat();
  const project = useProject()?.projectId;
  const isChecked = ({ coverage }: Workload, aspect: Aspect): boolean =>
    coverage.some((entry) => entry.aspect === aspect && entry.checked);
  const count = (row: Workload, aspect: 'vulnerabilities' | 'secrets' | 'malware'): ReactNode =>
    row[aspect] > 0 || isChecked(row, aspect) ? (
      format.number(row[aspect])
    ) : (
      <Text color="muted">{t`Not checked`}</Text>
    );
  function worst({ vulsByRisk }: Workload): ReactNode {
    const level = riskLevels.find((one) =>
      vulsByRisk.some((risk) => risk.riskLevel === one && risk.count > 0),
    );
    return level ? <Severity level={level} /> : whole(null);
  }
  const largestFirst = { sortBy: 'server', descendingFirst: true } as const;
  const optional = { width: 144, choice: 'hidden' } as const;
  const forMachines = kind === 'vm' ? {} : optional;
  const ofKind: Column<Workload>[] =
    kind === 'vm'
      ? [
          {
            ...optional,
            id: 'region',
            header: t`Region`,
            cell: ({ resource }) => whole(resource?.region ?? null),
          },
          {
            ...optional,
            id: 'managed',
            header: t`Managed`,
            cell: ({ resource }) => <Answer value={resource?.isManaged} />,
          },
        ]
      : [
          {
            ...optional,
            id: 'namespace',
            header: t`Namespace`,
            cell: ({ resource }) => whole(resource?.namespace ?? null),
          },
          {
            id: 'topCves',
            header: t`Top CVEs`,
            cell: ({ topCves = [] }) => <TopCves cves={topCves} />,
            width: 280,
            wrap: true,
          },
        ];
  return [
    {
      ...largestFirst,
      id: 'severity',
      header: t`Severity`,
      cell: worst,
      width: 144,
      markOnPhone: true,
    },
    {
      id: 'name',
      header: t`Resource`,
      sortBy: 'server',
      minWidth: 200,
      choice: 'always',
      cell: ({ id, resource }) => (
        <Link
          data-row-link
          look="plain"
          to={paths.resource(id, { project, tab: 'workload' })}
          title={resource?.name}
        >
          {resource ? shortName(resource) : id}
        </Link>
      ),
    },
    {
      id: 'account',
      header: kind === 'vm' ? t`Account` : t`Cluster`,
      cell: ({ resource }) => whole(resource?.cloudName ?? null),
      width: 172,
    },
    {
      id: 'os',
      header: t`System`,
      cell: ({ os }) => whole(os && `${os.family} ${os.version}`),
      width: 136,
      ...forMachines,
    },
    ...ofKind,
    {
      ...largestFirst,
      id: 'vulnerabilities',
      header: t`Vulnerabilities`,
      cell: (row) => count(row, 'vulnerabilities'),
      width: 136,
      align: 'end',
    },
    {
      id: 'secrets',
      header: t`Secrets`,
      cell: (row) => count(row, 'secrets'),
      width: 128,
      align: 'end',
    },
    {
      ...optional,
      id: 'malware',
      header: t`Malware`,
      cell: (row) => count(row, 'malware'),
      width: 160,
      align: 'end',
    },
    {
      ...largestFirst,
      id: 'scannedAt',
      header: t`Last report`,
      width: 208,
      ...forMachines,
      cell: ({ scannedAt, stale }) =>
        scannedAt === null ? (
          whole(null)
        ) : (
          <Row>
            <TimeAgo moment={scannedAt} />
            {stale && <Badge tone="warning">{t`Out of date`}</Badge>}
          </Row>
        ),
    },
  ];
}
