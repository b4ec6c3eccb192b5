import { Trans, useLingui } from '@lingui/react/macro';
import { download, useFormat, useProject, useQueryState } from '@zorko/shared';
import { exportCves } from '@zorko/shared/contract/export';
import { graphql, query, useGraph, type ResultOf } from '@zorko/shared/graph';
import { Blank, Link, Severity, TimeAgo } from '@zorko/shared/kit';
import type { Column } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { whole } from '../report/columns';
import { coverageQuery, NotScanned } from './coverage';
import { Answer, PackageKinds, Score, Threats } from './cve-facts';
import { useFixChoice } from './filters';
import { readAnswer, readListFilter, type List } from './list';
import { ListPage } from './list-page';

const cvesQuery = graphql(`
  query Cves($filter: CveFilter, $sort: CveSort, $page: Int!, $pageSize: Int!) {
    cves(filter: $filter, sort: $sort, page: $page, pageSize: $pageSize) {
      total
      items {
        id
        riskLevel
        hasFix
        packages
        types
        firstSeenAt
        resources
        cve {
          title
          score
          epss
          cisaKev
          POCs
          networkVector
        }
      }
    }
  }
`);

type CveRow = ResultOf<typeof cvesQuery>['cves']['items'][number];
const sortable = ['severity', 'id', 'score', 'epss', 'resources', 'firstSeen'] as const;

function useColumns(): Column<CveRow>[] {
  const { t } = useLingui();
  const format = useFormat();
  const project = useProject()?.projectId;
  const figure = { sortBy: 'server', descendingFirst: true, align: 'end' } as const;
  return [
    {
      id: 'severity',
      header: t`Severity`,
      cell: ({ riskLevel }) => <Severity level={riskLevel} />,
      sortBy: 'server',
      descendingFirst: true,
      width: 144,
      markOnPhone: true,
    },
    {
      id: 'id',
      header: 'CVE',
      sortBy: 'server',
      width: 188,
      choice: 'always',
      cell: ({ id, cve }) => (
        <Link
          data-row-link
          look="plain"
          to={paths.report('vuls', { project, cve: id })}
          title={cve.title ?? id}
          lang="en"
        >
          {id}
        </Link>
      ),
    },
    {
      id: 'packages',
      header: t`Packages`,
      cell: (row) => whole(row.packages.join(', ')),
      minWidth: 160,
    },
    {
      id: 'title',
      header: t`Description`,
      // Advisories are written in English, and a screen reader must be told.
      cell: ({ cve }) => <span lang="en">{whole(cve.title)}</span>,
      minWidth: 240,
      choice: 'hidden',
    },
    {
      id: 'kind',
      header: t`Package kind`,
      cell: ({ types }) => <PackageKinds kinds={types} />,
      width: 160,
      choice: 'hidden',
    },
    {
      id: 'network',
      header: t`Over the network`,
      cell: ({ cve }) => <Answer value={cve.networkVector} />,
      width: 144,
      choice: 'hidden',
    },
    {
      id: 'threats',
      header: t`Exploitation`,
      cell: ({ cve }) => <Threats cve={cve} />,
      width: 168,
    },
    {
      id: 'fix',
      header: t`Fixed version`,
      cell: (row) => (row.hasFix ? t`Available` : t`No`),
      width: 168,
    },
    {
      ...figure,
      id: 'score',
      header: 'CVSS',
      cell: ({ cve }) => <Score value={cve.score} />,
      width: 88,
    },
    {
      ...figure,
      id: 'epss',
      header: 'EPSS',
      cell: ({ cve }) => whole(cve.epss === null ? null : format.percent(cve.epss)),
      width: 88,
    },
    {
      ...figure,
      id: 'resources',
      header: t`Resources`,
      cell: (row) => format.number(row.resources),
      width: 112,
    },
    {
      id: 'firstSeen',
      header: t`First seen`,
      cell: (row) => <TimeAgo moment={row.firstSeenAt} />,
      sortBy: 'server',
      descendingFirst: true,
      width: 144,
      choice: 'hidden',
    },
  ];
}

export default function CvesPage(): ReactNode {
  const { t } = useLingui();
  const address = useQueryState().query;
  const threats = [
    { value: 'attacks', label: t`Used in attacks`, filter: { knownExploited: true } },
    { value: 'exploit', label: t`Public exploit`, filter: { hasExploit: true } },
    { value: 'network', label: t`Attack over the network`, filter: { networkVector: true } },
  ];
  const filter = {
    ...readListFilter(address),
    ...threats.find(({ value }) => value === address.get('threat'))?.filter,
    hasFix: readAnswer(address, 'hasFix'),
  };
  const list: List<CveRow, (typeof sortable)[number]> = {
    name: 'reports.cves',
    title: 'CVE',
    searchLabel: t`CVE or package`,
    columns: useColumns(),
    sortable,
    choices: [{ parameter: 'threat', label: t`Exploitation`, options: threats }, useFixChoice()],
    filter,
    read: async (part, projectId) => (await query(cvesQuery, { filter, ...part }, projectId)).cves,
    download: (body, options) => download(exportCves, { ...body, filter }, options),
    empty: <NoCves />,
  };
  return <ListPage list={list} />;
}

function NoCves(): ReactNode {
  const { t } = useLingui();
  const { data } = useGraph(coverageQuery, { aspect: 'vulnerabilities' });
  if (!data) return null;
  if (data.workloadStatistics.all.scanned === 0) return <NotScanned />;
  return (
    <Blank icon={ListChecks} title={t`No known vulnerabilities`}>
      <Trans>Nothing is open in what was checked.</Trans>
    </Blank>
  );
}
