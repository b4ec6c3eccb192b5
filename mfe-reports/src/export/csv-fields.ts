/** The export's fields behind each column of a report. */
const fieldsOfColumn: Record<string, string[]> = {
  severity: ['riskLevel'],
  control: ['control'],
  resource: ['resourceName', 'resourceType'],
  resourceType: ['resourceType'],
  service: ['serviceType'],
  category: ['category'],
  standard: ['standard'],
  account: ['account', 'accountId'],
  region: ['region'],
  namespace: ['namespace'],
  connection: ['connector'],
  firstSeen: ['firstSeenAt'],
  fixedAt: ['fixedAt'],
  reason: ['reason'],
  package: ['cveID', 'packageName', 'vulnerabilityType'],
  installed: ['packageName', 'installedVersion'],
  fixedIn: ['fixedVersion', 'patch'],
  fixes: ['quantity', 'softTitle', 'latestAvailableVersion', 'updateAvailable'],
  kind: ['vulnerabilityType'],
  network: ['networkVector'],
  cvss3: ['cvss3'],
  cvss2: ['cvss2'],
  managed: ['isManaged'],
  accountId: ['accountId'],
  score: ['cveID', 'scoreRaw', 'cvss3', 'cvss2', 'epss', 'cisaKev', 'poc', 'networkVector'],
  threats: ['cisaKev', 'poc'],
  path: ['path'],
  licence: ['license'],
  support: ['currentVersionEOL'],
  file: ['secretType', 'malware', 'file', 'startLine', 'endLine'],
};

/** A spreadsheet has no panel to open, so it also gets what the panel would tell. */
const details = [
  'status',
  'evidence',
  'reason',
  'fix',
  'controlId',
  'nativeId',
  'region',
  'firstSeenAt',
  'scannedAt',
  'isSample',
  'link',
  'tags',
];

const ofExclusion = ['exclusionReason', 'excludedBy', 'excludedUntil'];

export function csvFields(columns: string[], isExcluded = false): string[] {
  const shown = columns.flatMap((id) => fieldsOfColumn[id] ?? []);
  return [...new Set([...shown, ...(isExcluded ? ofExclusion : []), ...details])];
}
