import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { configScan, requireTrivy } from '@zorko/tools/peers/trivy';
import { describeWithData, publishedPath } from '../../testing/published-data';
import { manifestReader } from './manifests';
import { verdictsOf } from './testing/examples';

const folder = publishedPath('kubernetes');

/** Each of our controls, and the numbers of Trivy's KSV checks that together ask the same. */
const sameChecks = {
  'pss.baseline.apparmor': [2],
  'pss.baseline.capabilities': [22],
  'pss.baseline.host-namespaces': [8, 9, 10],
  'pss.baseline.host-path': [23],
  'pss.baseline.host-ports': [24],
  'pss.baseline.host-process': [103],
  'pss.baseline.privileged': [17],
  'pss.baseline.selinux': [25],
  'pss.baseline.sysctls': [26],
  'pss.restricted.capabilities': [106],
  'pss.restricted.privilege-escalation': [1],
  'pss.restricted.proc-mount': [27],
  'pss.restricted.run-as-non-root': [12],
  'pss.restricted.run-as-user': [105],
  'pss.restricted.seccomp': [30],
  'pss.restricted.volume-types': [23, 28],
  'rbac.admission-webhooks': [114],
  'rbac.anonymous': [122],
  'rbac.enter-pods': [53, 54],
  'rbac.impersonate-masters': [43],
  'rbac.node-proxy': [47],
  'rbac.read-secrets': [41, 113],
  'rbac.run-pods': [48],
  'rbac.wildcard': [44, 45, 46, 112],
  'service.external-ips': [108],
  'workload.default-namespace': [110],
  'workload.latest-image': [13],
  'workload.no-memory-limit': [18],
  'workload.no-resource-requests': [15, 16],
  'workload.runtime-socket': [6],
  'workload.writable-root-filesystem': [14],
};

const isPublishedPass = ({ path }) => path.includes('/pass/');
const isPublishedFail = ({ path }) => path.includes('/fail/');
const baselineCapabilities = `AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD
  NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT`.split(/\s+/);
const containersOf = ({ resource }) => resource.config.containers;

/** The fixtures under pass/ and fail/ carry the verdict of Kubernetes' own admission controller. */
const differences = [
  {
    because: 'Baseline allows an AppArmor profile that is loaded on the node',
    controls: ['pss.baseline.apparmor'],
    ours: 'pass',
    holds: isPublishedPass,
    times: 2,
  },
  {
    because: "Baseline allows the runtime's default capabilities to be added",
    controls: ['pss.baseline.capabilities'],
    ours: 'pass',
    holds: (verdict) =>
      containersOf(verdict)
        .flatMap(({ capabilities }) => capabilities.add)
        .every((name) => baselineCapabilities.includes(name)),
    times: 3,
  },
  {
    because: "Kubernetes has added to its safe sysctls since Trivy's list was made",
    controls: ['pss.baseline.sysctls'],
    ours: 'pass',
    holds: isPublishedPass,
    times: 1,
  },
  {
    because: 'procMount: Default is the masked /proc, even when it is written out',
    controls: ['pss.restricted.proc-mount'],
    ours: 'pass',
    holds: isPublishedPass,
    times: 1,
  },
  {
    because: 'root in a user namespace is not root on the node',
    controls: ['pss.restricted.run-as-non-root'],
    ours: 'pass',
    holds: ({ resource }) => !resource.config.hostUsers,
    times: 1,
  },
  {
    because: "a container's runAsNonRoot: false overrides its pod's true",
    controls: ['pss.restricted.run-as-non-root'],
    ours: 'fail',
    holds: isPublishedFail,
    times: 1,
  },
  {
    because: 'cephfs is not among the volume types that Restricted allows',
    controls: ['pss.restricted.volume-types'],
    ours: 'fail',
    holds: isPublishedFail,
    times: 1,
  },
  {
    because: 'the API refuses Linux-only settings on a Windows pod',
    controls: [
      'pss.restricted.capabilities',
      'pss.restricted.privilege-escalation',
      'pss.restricted.seccomp',
      'workload.writable-root-filesystem',
    ],
    ours: 'skip',
    holds: ({ resource }) => resource.config.os === 'windows',
    times: 4,
  },
  {
    because: 'an object that names no namespace goes wherever kubectl -n sends it',
    controls: ['workload.default-namespace'],
    ours: 'unknown',
    holds: ({ text }) => !/^ {2}namespace:/m.test(text),
    times: 112,
  },
  {
    because: "an init container runs within what the pod's other containers have reserved",
    controls: ['workload.no-resource-requests'],
    ours: 'pass',
    holds: (verdict) =>
      containersOf(verdict).every(
        ({ type, requests }) => type === 'init' || (requests.cpu && requests.memory),
      ),
    times: 1,
  },
  {
    because: "a mount of the node's whole disk holds the runtime's socket too",
    controls: ['workload.runtime-socket'],
    ours: 'fail',
    holds: ({ resource }) => resource.config.volumes.some(({ path }) => path === '/'),
    times: 1,
  },
];

/** Trivy's line numbers drift in a file of many documents, so each document is judged by itself. */
function readDocuments() {
  return readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.yaml'))
    .flatMap((path) =>
      readFileSync(join(folder, path), 'utf8')
        .split(/^---$/m)
        .filter(manifestReader.recognises)
        .map((text) => ({ path, text })),
    );
}

function compare(document, { Misconfigurations: failures = [] }) {
  const failed = failures.map(({ ID }) => Number(/^KSV-?(\d+)$/.exec(ID)?.[1]));
  return manifestReader.read([document]).resources.flatMap((resource) => {
    const ours = verdictsOf(resource);
    return Object.entries(sameChecks).flatMap(([control, checks]) => {
      const theirs = checks.some((check) => failed.includes(check)) ? 'fail' : 'pass';
      const status = ours[`k8s.${control}`] ?? (theirs === 'fail' ? 'skip' : undefined);
      return status ? [{ ...document, resource, control, ours: status, theirs }] : [];
    });
  });
}

describeWithData('the published manifests, beside Trivy', () => {
  let verdicts;

  beforeAll(() => {
    const documents = readDocuments();
    const copy = mkdtempSync(join(tmpdir(), 'zorko-trivy-'));
    try {
      documents.forEach(({ text }, index) => writeFileSync(join(copy, `${index}.yaml`), text));
      const words = configScan(copy, join(copy, 'cache'));
      const { Results } = JSON.parse(execFileSync(requireTrivy(), words, { maxBuffer: 2 ** 28 }));
      const results = new Map(Results.map((result) => [result.Target, result]));
      verdicts = documents.flatMap((document, index) =>
        compare(document, results.get(`${index}.yaml`) ?? {}),
      );
    } finally {
      rmSync(copy, { recursive: true, force: true });
    }
  });

  const disputed = () => verdicts.filter(({ ours, theirs }) => ours !== theirs);
  const explains = (difference, verdict) =>
    difference.controls.includes(verdict.control) &&
    difference.ours === verdict.ours &&
    difference.holds(verdict);

  it('compares every listed control, on every file but the lone network policy', () => {
    expect(new Set(verdicts.map(({ path }) => path)).size).toBe(106);
    expect(new Set(verdicts.map(({ control }) => control))).toEqual(
      new Set(Object.keys(sameChecks)),
    );
  });

  it('agrees wherever no reason to differ is given', () => {
    const unexplained = disputed()
      .filter((verdict) => !differences.some((difference) => explains(difference, verdict)))
      .map(({ path, resource, control, ours }) => `${control} ${ours}: ${path} ${resource.name}`);
    expect(unexplained).toEqual([]);
  });

  it.each(differences)('differs because $because', (difference) => {
    expect(disputed().filter((verdict) => explains(difference, verdict))).toHaveLength(
      difference.times,
    );
  });
});
