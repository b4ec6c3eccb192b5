import { describeWithData, publishedFiles, publishedText } from '../../testing/published-data';
import { manifestReader } from './manifests';
import { failuresOf, verdictsOf } from './testing/examples';

function read(path) {
  const text = publishedText(path);
  expect(manifestReader.recognises(text)).toBe(true);
  return manifestReader.read([{ path, text }]).resources;
}

describeWithData("Kubernetes' own Pod Security fixtures", () => {
  it.each(publishedFiles('kubernetes/pss/'))(
    'gives the published verdict on $path',
    ({ path, expected }) => {
      const [pod] = read(path);
      const failures = failuresOf(pod);
      const failed = (level) => failures.filter((id) => id.startsWith(`k8s.pss.${level}.`));
      const unknown = Object.entries(verdictsOf(pod)).filter(
        ([id, status]) => id.startsWith('k8s.pss.') && status === 'unknown',
      );

      expect(unknown).toEqual([]);
      expect(failed(expected.level).length > 0 ? 'fail' : 'pass').toBe(expected.verdict);
      expect(failures.includes('k8s.pss.restricted.baseline')).toBe(failed('baseline').length > 0);
    },
  );
});

describeWithData('manifests of real projects', () => {
  it.each(publishedFiles('kubernetes/manifests/'))(
    'finds what $path holds',
    ({ path, expected }) => {
      const resources = read(path);
      const workloads = resources.filter(({ type }) => type === 'k8s.workload');
      const containers = workloads.flatMap(({ config }) => config.containers);
      const count = (items, test) => items.filter(test).length;
      const unchecked = ['ConfigMap', 'IngressClass'];
      const kinds = Object.entries(expected.by_kind).filter(([kind]) => !unchecked.includes(kind));

      for (const resource of resources) verdictsOf(resource);
      expect(resources.map(({ config }) => config.kind).sort()).toEqual(
        kinds.flatMap(([kind, number]) => Array(number).fill(kind)).sort(),
      );
      expect(expected).toMatchObject({
        workloads: workloads.length,
        containers: count(containers, ({ type }) => type === 'app'),
        init_containers: count(containers, ({ type }) => type !== 'app'),
        images: [...new Set(workloads.flatMap(({ facts }) => facts.images))].sort(),
        privileged_containers: count(containers, ({ privileged }) => privileged),
        containers_with_host_port: count(containers, ({ hostPorts }) => hostPorts.length > 0),
        containers_without_memory_limit: count(containers, ({ limits }) => !limits.memory),
        workloads_with_host_network: count(workloads, ({ config }) => config.hostNetwork),
        workloads_with_host_pid: count(workloads, ({ config }) => config.hostPID),
        workloads_with_host_path: count(workloads, (workload) =>
          failuresOf(workload).includes('k8s.pss.baseline.host-path'),
        ),
      });
    },
  );
});
