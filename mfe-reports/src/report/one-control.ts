import { msg } from '@lingui/core/macro';
import { control, leadingResource } from './columns';
import { defineReport, type Report } from './report';

/** The filters that choose among controls, and so have no use on the page of one. */
export const controlParameters = ['severity', 'service', 'category', 'control'];

/** A report narrowed to the findings of one control. */
export function forControl(report: Report, controlId: string): Report {
  // A workload's rows lead with a CVE or a signature, which differs from row to row.
  const leadsWithControl = report.columns.includes(control);
  const narrowed = defineReport({
    ...report,
    columns: report.columns
      .filter((column) => column !== control)
      .map((column) => (leadsWithControl && column.id === 'resource' ? leadingResource : column))
      .map((column) => (column.id === 'account' ? { ...column, width: 240 } : column)),
    filters: report.filters.filter(({ parameter }) => !controlParameters.includes(parameter)),
    allClear: msg`Every resource that this control applies to passes it.`,
  });
  return { ...narrowed, controlId };
}
