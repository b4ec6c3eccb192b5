import { Plural } from '@lingui/react/macro';
import { useProject, useQueryState } from '@zorko/shared';
import { Facts, Link } from '@zorko/shared/kit';
import { paths } from '@zorko/shared/paths';
import type { ReactNode } from 'react';
import { LastScan } from '../scan/last-scan';
import { hasResults, type Figures } from './figures-query';
import type { Report } from './report';
import { noFilters, type Status } from './report-query';

interface Props {
  report: Report;
  figures: Figures;
  lastCheckTime: number | null;
}

/** The figures of the whole report, whatever the filters. Each leads to its unfiltered list. */
export function ReportLine({ report, figures, lastCheckTime }: Props): ReactNode {
  const { hrefWith } = useQueryState();
  const project = useProject()?.projectId;
  const { open, passed, unknown, fixed, excluded } = figures;
  const to = (status?: Status): string => hrefWith({ ...noFilters(report), status });
  return (
    <Facts>
      {hasResults(figures) && (
        <Link to={to()} look="quiet" whiteSpace="nowrap">
          <Plural value={open} one="# open" other="# open" />
        </Link>
      )}
      {excluded > 0 && (
        <Link to={to('excluded')} look="quiet" whiteSpace="nowrap">
          <Plural value={excluded} one="# excluded" other="# excluded" />
        </Link>
      )}
      {unknown > 0 && (
        <Link to={to('unknown')} look="inline" whiteSpace="nowrap">
          <Plural value={unknown} one="# not checked" other="# not checked" />
        </Link>
      )}
      {fixed > 0 && (
        <Link to={to('fixed')} look="quiet" whiteSpace="nowrap">
          <Plural value={fixed} one="# fixed" other="# fixed" />
        </Link>
      )}
      {report.controlId && passed > 0 && (
        <Link
          to={paths.passedChecks({ project, control: report.controlId })}
          look="quiet"
          whiteSpace="nowrap"
        >
          <Plural value={passed} one="# passed" other="# passed" />
        </Link>
      )}
      <LastScan moment={lastCheckTime} />
    </Facts>
  );
}
