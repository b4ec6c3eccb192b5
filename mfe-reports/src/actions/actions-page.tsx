import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { download, useProject, useQueryState } from '@zorko/shared';
import { exportActions } from '@zorko/shared/contract/export';
import { useGraph } from '@zorko/shared/graph';
import {
  Blank,
  ButtonLink,
  Facts,
  Link,
  Page,
  PartFailure,
  Skeleton,
  Surface,
} from '@zorko/shared/kit';
import { DownloadMenu } from '@zorko/shared/kit/overlay';
import { paths } from '@zorko/shared/paths';
import { CircleCheck, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { figuresQuery, hasResults } from '../report/figures-query';
import { NoResults } from '../scan/no-results';
import { ScanNotices } from '../scan/scan-notices';
import { useScanStatus } from '../scan/use-scan-status';
import { ActionsFilters } from './actions-filters';
import { isNarrowed, overviewQuery, parameters, readFilter } from './actions-query';
import { ActionsTable } from './actions-table';
import { Unknowns } from './unknowns';

const noFilters = Object.fromEntries(
  ['search', 'page', ...Object.values(parameters)].map((name) => [name, undefined]),
);

const skeleton = <Skeleton aria-busy h="20rem" borderRadius="card" bg="border/50" />;

export default function ActionsPage(): ReactNode {
  const { t } = useLingui();
  const { query, hrefWith } = useQueryState();
  const filter = readFilter(query);
  const sources = useScanStatus();
  const summary = useGraph(figuresQuery, {});
  const overview = useGraph(overviewQuery, { filter }, { keepPrevious: true });
  const figures = summary.data?.summary;
  const { whole, chosen } = overview.data ?? {};
  const title = t`Fix first`;
  const scanFailure = sources.error !== undefined && <PartFailure onRetry={sources.reload} />;

  if (!figures && summary.error === undefined) return <Page title={title}>{skeleton}</Page>;
  if (figures && !hasResults(figures)) {
    return (
      <Page title={title}>
        {sources.data ? (
          <Surface>
            <NoResults
              sources={sources.data}
              noConnection={t`Nothing is connected in this project`}
            />
          </Surface>
        ) : (
          scanFailure || skeleton
        )}
      </Page>
    );
  }

  const resetTo = isNarrowed(filter) ? hrefWith(noFilters) : undefined;
  const empty = resetTo ? (
    <Blank
      icon={SearchX}
      title={t`Nothing matches these filters`}
      action={<ButtonLink to={resetTo}>{t`Reset the filters`}</ButtonLink>}
    >
      <Trans>Change the search or remove a filter.</Trans>
    </Blank>
  ) : (
    <Blank icon={CircleCheck} title={t`Nothing to fix`}>
      <Trans>Nothing is open in what was checked.</Trans>
    </Blank>
  );
  return (
    <Page
      title={title}
      description={
        whole ? (
          <Totals {...whole} unknown={figures?.unknown ?? 0} />
        ) : (
          overview.error === undefined && <Skeleton my="0.5" w="20rem" maxW="full" />
        )
      }
      actions={
        <DownloadMenu
          empty={chosen?.total === 0}
          onDownload={(format, options) => download(exportActions, { format, filter }, options)}
        />
      }
    >
      {sources.data ? <ScanNotices status={sources.data} /> : scanFailure}
      {!whole && overview.error !== undefined && <PartFailure onRetry={overview.reload} />}
      <Unknowns texts={whole?.unknowns ?? []} />
      <ActionsFilters filter={filter} overview={overview} resetTo={resetTo} />
      <ActionsTable filter={filter} empty={empty} />
    </Page>
  );
}

function Totals(props: { total: number; findingCount: number; unknown: number }): ReactNode {
  const { total, findingCount, unknown } = props;
  const project = useProject()?.projectId;
  return (
    <Facts>
      <Plural value={total} one="# action" other="# actions" />
      <Link to={paths.report('all', { project })} look="quiet" whiteSpace="nowrap">
        <Plural value={findingCount} one="# open finding" other="# open findings" />
      </Link>
      {unknown > 0 && (
        <Link
          to={paths.report('all', { project, status: 'unknown' })}
          look="inline"
          whiteSpace="nowrap"
        >
          <Plural value={unknown} one="# not checked" other="# not checked" />
        </Link>
      )}
    </Facts>
  );
}
