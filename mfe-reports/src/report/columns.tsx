import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Severity, Text, TimeAgo } from '@zorko/shared/kit';
import type { ReactNode } from 'react';
import { shortName } from '../resources/short-name';
import { FindingLink } from './finding-link';
import { findingTitle } from './finding-title';
import type { FindingRow } from './findings-query';
import type { ReportColumn } from './report';
import type { Status } from './report-query';

/** Text that the cell may cut, with the whole of it as a hint. */
export function whole(text: string | null): ReactNode {
  return text ? <span title={text}>{text}</span> : <Text color="muted">—</Text>;
}

export const severity: ReportColumn = {
  id: 'severity',
  header: msg`Severity`,
  cell: ({ riskLevel }) => <Severity level={riskLevel} />,
  sortBy: 'severity',
  descendingFirst: true,
  width: 144,
  markOnPhone: true,
};

export const control: ReportColumn = {
  id: 'control',
  header: msg`Control`,
  cell: (finding, report) => (
    <FindingLink finding={finding} report={report} text={findingTitle(finding)} />
  ),
  sortBy: 'control',
  minWidth: 240,
  choice: 'always',
};

export const resource: ReportColumn = {
  id: 'resource',
  header: msg`Resource`,
  cell: (finding) => <span title={finding.resource.name}>{shortName(finding.resource)}</span>,
  sortBy: 'resource',
  width: 200,
};

/** Leads a row where every row has the same control. */
export const leadingResource: ReportColumn = {
  ...resource,
  cell: (finding, report) => (
    <FindingLink finding={finding} report={report} text={finding.resource.name} />
  ),
  width: undefined,
  minWidth: 240,
  choice: 'always',
};

function extra(
  id: string,
  header: MessageDescriptor,
  text: (finding: FindingRow) => string,
): ReportColumn {
  return { id, header, cell: (finding) => whole(text(finding)), width: 168, choice: 'hidden' };
}

/** Every report offers these in its column chooser. */
export const extraColumns = [
  extra('resourceType', msg`Resource type`, (finding) => finding.resource.typeName),
  extra('nativeId', msg`Identifier`, (finding) => finding.resource.nativeId),
  extra('accountId', msg`Account ID`, (finding) => finding.resource.cloudId),
  extra('service', msg`Service`, (finding) => finding.control.service),
  extra('category', msg`Category`, (finding) => finding.control.categoryName),
  extra('standard', msg`Standards`, ({ standards }) =>
    standards.map(({ name }) => name).join(', '),
  ),
  extra('connection', msg`Connection`, (finding) => finding.resource.connectionName),
];

export const account: ReportColumn = {
  id: 'account',
  header: msg`Account`,
  cell: (finding) => whole(finding.resource.cloudName),
  sortBy: 'account',
  width: 172,
};

export const cluster: ReportColumn = { ...account, header: msg`Cluster`, width: 208 };

export const region: ReportColumn = {
  id: 'region',
  header: msg`Region`,
  cell: (finding) => whole(finding.resource.region),
  sortBy: 'region',
  width: 128,
  hiddenIn: ['unknown'],
};

export const namespace: ReportColumn = {
  id: 'namespace',
  header: msg`Namespace`,
  cell: (finding) => whole(finding.resource.namespace),
  sortBy: 'namespace',
  width: 160,
  hiddenIn: ['unknown'],
};

export const firstSeen: ReportColumn = {
  id: 'firstSeen',
  header: msg`First seen`,
  cell: ({ firstSeenAt }) => <TimeAgo moment={firstSeenAt} />,
  sortBy: 'firstSeen',
  descendingFirst: true,
  width: 140,
  hiddenIn: ['unknown', 'fixed'],
};

/** Leaves a column to the chooser, so that titles have the room. */
export function optional(column: ReportColumn): ReportColumn {
  return { ...column, choice: 'hidden' };
}

const reason: ReportColumn = {
  id: 'reason',
  header: msg`Why it was not checked`,
  cell: ({ gap }) => whole(gap?.text ?? null),
  minWidth: 260,
  wrap: true,
};

const fixedAt: ReportColumn = {
  id: 'fixedAt',
  header: msg({ message: 'Fixed', context: 'when' }),
  cell: (finding) => finding.fixedAt !== null && <TimeAgo moment={finding.fixedAt} />,
  width: 144,
};

/** What each view adds after a report's own columns. */
export const statusColumns: Record<Status, ReportColumn[]> = {
  open: [],
  unknown: [reason],
  fixed: [fixedAt],
  excluded: [],
};
