import { createReadStream } from 'node:fs';
import * as v from 'valibot';
import { readDocuments } from '../providers/k8s/files/documents';
import { readFileObjects } from '../providers/k8s/files/file-objects';
import {
  describeWithData,
  publishedFiles,
  publishedPath,
  publishedText,
} from '../testing/published-data';
import { workloadReportSchema } from '../workloads/report';
import { readImport } from './read-import';
import { byRiskLevel, tally } from './testing/counts';

async function read(path) {
  const { format, reports, resources } = await readImport(
    createReadStream(publishedPath(path)),
    path,
  );
  v.parse(v.array(workloadReportSchema), reports);
  const all = (key) => reports.flatMap((report) => report[key]);
  const checks = all('checks');
  return {
    ...reports[0],
    format,
    reports,
    resources,
    vulnerabilities: all('vulnerabilities'),
    checks,
    failed: checks.filter(({ status }) => status === 'fail'),
  };
}

const levels = (entries) => tally(entries.map(({ riskLevel }) => riskLevel));
const distinct = (values) => new Set(values).size;
const purlsOf = ({ packages }) => packages.flatMap(({ purl }) => purl ?? []);

function expectVulnerabilities({ vulnerabilities }, expected) {
  expect(distinct(vulnerabilities.map(({ id }) => id))).toBe(expected.distinct_vulnerability_ids);
  expect(
    distinct(
      vulnerabilities.map((entry) => `${entry.id} ${entry.package.name} ${entry.package.version}`),
    ),
  ).toBe(expected.distinct_id_package_version);
  expect(levels(vulnerabilities)).toEqual(
    byRiskLevel(expected.vulnerabilities_by_severity ?? expected.by_severity),
  );
  expect(vulnerabilities.filter(({ fixedVersion }) => fixedVersion)).toHaveLength(
    expected.vulnerabilities_with_fix ?? expected.with_fix,
  );
}

function expectStatuses({ checks }, { PASS = 0, FAIL = 0, WARN = 0, MANUAL = 0 }) {
  const none = { pass: 0, fail: 0, unknown: 0 };
  expect({ ...none, ...tally(checks.map(({ status }) => status)) }).toEqual({
    pass: PASS,
    fail: FAIL,
    unknown: WARN + MANUAL,
  });
}

const expectations = {
  trivy(file, expected) {
    expectVulnerabilities(file, expected);
    expect(levels(file.secrets)).toEqual(byRiskLevel(expected.secrets_by_severity));
    expect(file.checks).toHaveLength(expected.misconfigurations_listed);
    expect(levels(file.failed)).toEqual(byRiskLevel(expected.misconfigurations_failed_by_severity));
    expect(file.reports).toHaveLength(expected.distinct_resources ?? 1);
    expect(file.os?.family).toBe(expected.os_family ?? undefined);
    expect(file.os?.version).toBe(expected.os_version ?? undefined);
    expect(Boolean(file.os?.endOfLife)).toBe(Boolean(expected.os_end_of_life));
    if (expected.artifact_name) expect(file.target.name).toBe(expected.artifact_name);
  },
  grype(file, expected) {
    expectVulnerabilities(file, expected);
    expect(file.scanner.version).toBe(expected.tool_version);
  },
  cyclonedx(file, expected) {
    expect(purlsOf(file)).toHaveLength(expected.components_with_purl);
    expect(distinct(purlsOf(file))).toBe(expected.distinct_purls);
    expect(file.vulnerabilities).toHaveLength(expected.vulnerabilities);
  },
  spdx(file, expected) {
    expect(purlsOf(file)).toHaveLength(expected.packages_with_purl);
    expect(distinct(purlsOf(file))).toBe(expected.distinct_purls);
  },
  gitleaks({ secrets }, expected) {
    expect(tally(secrets.map(({ ruleId }) => ruleId))).toEqual(expected.by_rule);
    expect(distinct(secrets.map(({ file }) => file))).toBe(expected.distinct_files);
  },
  prowler(file, expected) {
    expectStatuses(file, expected.by_status);
    expect(levels(file.failed)).toEqual(byRiskLevel(expected.failed_by_severity));
    expect(distinct(file.checks.map(({ controlId }) => controlId))).toBe(expected.distinct_checks);
  },
  'kube-bench': (file, expected) => expectStatuses(file, expected.by_status),
  openscap(file, expected) {
    expectStatuses(file, { PASS: expected.by_result.pass, FAIL: expected.by_result.fail });
    expect(levels(file.failed)).toEqual(byRiskLevel(expected.failed_by_severity));
    expect(file.reports.map(({ target }) => target.name)).toEqual(expected.targets);
  },
  clamscan({ malware, malwareScan }, expected) {
    expect(malware.map(({ signature }) => signature).sort()).toEqual(expected.signatures);
    expect(distinct(malware.map(({ file }) => file))).toBe(expected.infected_files);
    expect(malwareScan.scannedFiles).toBe(expected.summary_scanned_files);
  },
  'kubernetes/manifests'({ format, resources }, expected, path) {
    const file = { path, text: publishedText(path) };
    const { objects, skippedKinds } = readFileObjects(file);
    const kinds = [...objects.map(({ kind }) => kind), ...skippedKinds];
    const workloads = resources.filter(({ type }) => type === 'k8s.workload');
    const pods = workloads.map(({ config }) => config);
    const containers = pods.flatMap((pod) => pod.containers);
    const count = (items, test) => items.filter(test).length;
    expect(format).toBe('kubernetes');
    expect({
      documents: count(
        readDocuments(file, () => {}),
        ({ value }) => value,
      ),
      objects: kinds.length,
      by_kind: tally(kinds),
      workloads: workloads.length,
      containers: count(containers, ({ type }) => type === 'app'),
      init_containers: count(containers, ({ type }) => type !== 'app'),
      images: [...new Set(workloads.flatMap(({ facts }) => facts.images))].sort(),
      privileged_containers: count(containers, ({ privileged }) => privileged),
      containers_with_host_port: count(containers, ({ hostPorts }) => hostPorts.length > 0),
      containers_without_memory_limit: count(containers, ({ limits }) => !limits.memory),
      workloads_with_host_network: count(pods, ({ hostNetwork }) => hostNetwork),
      workloads_with_host_pid: count(pods, ({ hostPID }) => hostPID),
      workloads_with_host_path: count(pods, ({ volumes }) =>
        volumes.some(({ type }) => type === 'hostPath'),
      ),
    }).toEqual(expected);
  },
};

describeWithData.each(Object.entries(expectations))(
  'the published files of %s',
  (folder, check) => {
    it.each(publishedFiles(`${folder}/`))(
      'gives the counted answers for $path',
      async ({ path, expected }) => {
        check(await read(path), expected, path);
      },
    );
  },
);
