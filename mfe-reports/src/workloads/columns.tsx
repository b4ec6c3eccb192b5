import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Text, TimeAgo } from '@zorko/shared/kit';
import type { ReactNode } from 'react';
import { namespace, optional, region, resource, whole } from '../report/columns';
import { FindingLink } from '../report/finding-link';
import type { FindingRow } from '../report/findings-query';
import type { ReportColumn } from '../report/report';
import { folderOrNamespace } from '../use-folder-label';
import { Answer, PackageKinds, Score, Threats } from './cve-facts';
import { EndOfLife } from './end-of-life';

type Details = NonNullable<FindingRow['details']>;

/** It has the control's id, which is what the page of one control leaves out. */
export function leading(
  header: MessageDescriptor,
  read: (details: Details) => string | null,
): ReportColumn {
  const text = ({ details, control }: FindingRow): string =>
    (details && read(details)) || control.name;
  return {
    id: 'control',
    header,
    text,
    cell: (finding, report) => (
      <FindingLink finding={finding} report={report} text={text(finding)} />
    ),
    minWidth: 160,
    choice: 'always',
  };
}

function detail(
  id: string,
  header: MessageDescriptor,
  width: number | undefined,
  read: (details: Details) => ReactNode,
): ReportColumn {
  return {
    id,
    header,
    cell({ details }) {
      const value = details && read(details);
      return value === null || typeof value === 'string' ? whole(value) : value;
    },
    width,
    minWidth: 200,
  };
}

/** One package may be in several lock files of a resource, and only the path tells those apart. */
export const resourceAndPath: ReportColumn = {
  ...resource,
  cell: (finding, report) => (
    <>
      {resource.cell(finding, report)}
      {finding.details?.path && (
        <Text color="muted" textStyle="small" title={finding.details.path} truncate>
          {finding.details.path}
        </Text>
      )}
    </>
  ),
};

export const packageName = detail('package', msg`Package`, 160, (one) => one.packageName);
export const installed = detail('installed', msg`Installed`, 116, (one) => one.installedVersion);
export const fixedIn = detail('fixedIn', msg`Fixed in`, 120, (one) => one.fixedVersion);
export const path = detail('path', msg`Path`, 200, (one) => one.path);
export const licence = detail('licence', msg`Licence`, 128, (one) => one.license);
export const file = detail('file', msg`File`, undefined, ({ file: name, startLine, endLine }) =>
  name && startLine ? `${name}:${[...new Set([startLine, endLine ?? startLine])].join('–')}` : name,
);
export const message = detail('message', msg`What was found`, 220, (one) => one.message);
export const threats = detail('threats', msg`Exploitation`, 168, ({ cve }) => (
  <Threats cve={cve} />
));
export const support = detail('support', msg`Support`, 208, (one) => <EndOfLife {...one} />);
export const score: ReportColumn = {
  ...detail('score', msg`CVSS`, 72, ({ cve }) => <Score value={cve?.score} />),
  align: 'end',
};
export const fixes: ReportColumn = {
  ...detail('fixes', msg`Vulnerabilities`, 120, (one) => one.fixes),
  align: 'end',
};

function cvss(id: 'cvss2' | 'cvss3', header: MessageDescriptor): ReportColumn {
  return {
    ...detail(id, header, 88, ({ cve }) => <Score value={cve?.[id]?.score} />),
    align: 'end',
  };
}

export const moreOfVulnerability = [
  detail('kind', msg`Package kind`, 160, (one) => <PackageKinds kinds={[one.vulnerabilityType]} />),
  detail('network', msg`Over the network`, 144, ({ cve }) => <Answer value={cve?.networkVector} />),
  cvss('cvss3', msg`CVSS 3`),
  cvss('cvss2', msg`CVSS 2`),
].map(optional);

const managed: ReportColumn = {
  id: 'managed',
  header: msg`Managed`,
  cell: ({ resource }) => <Answer value={resource.isManaged} />,
  width: 136,
};

/** Every workload report offers these in its column chooser. */
export const moreOfWorkload = [
  region,
  { ...namespace, header: folderOrNamespace, width: 248 },
  managed,
  detail(
    'scannedAt',
    msg`Last report`,
    160,
    ({ scannedAt }) => scannedAt && <TimeAgo moment={scannedAt} />,
  ),
].map(optional);
