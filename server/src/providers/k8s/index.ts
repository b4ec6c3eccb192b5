import type { Provider, ResourceType } from '../provider';
import { cost } from './cost/describe';
import { paths } from './paths/index';

const resourceTypes = {
  'k8s.cluster': {
    name: { en: 'Cluster', ru: 'Кластер' },
    service: 'Cluster',
    kind: 'other',
    holds: 'cloud',
  },
  'k8s.namespace': {
    name: { en: 'Namespace', ru: 'Пространство имён' },
    service: 'Cluster',
    kind: 'other',
    holds: 'folder',
  },
  'k8s.node': { name: { en: 'Node', ru: 'Узел' }, service: 'Nodes', kind: 'other' },
  'k8s.workload': {
    name: { en: 'Workload', ru: 'Рабочая нагрузка' },
    service: 'Workloads',
    kind: 'workload',
    measured: true,
  },
  'k8s.service': { name: { en: 'Service', ru: 'Сервис' }, service: 'Networking', kind: 'network' },
  'k8s.ingress': { name: { en: 'Ingress', ru: 'Ingress' }, service: 'Networking', kind: 'network' },
  'k8s.network-policy': {
    name: { en: 'Network policy', ru: 'Сетевая политика' },
    service: 'Networking',
    kind: 'network',
  },
  'k8s.disruption-budget': {
    name: { en: 'Disruption budget', ru: 'Бюджет прерываний' },
    service: 'Workloads',
    kind: 'other',
  },
  'k8s.admission-webhook': {
    name: { en: 'Admission webhook', ru: 'Вебхук допуска' },
    service: 'Cluster',
    kind: 'other',
  },
  'k8s.service-account': {
    name: { en: 'Service account', ru: 'Сервисный аккаунт' },
    service: 'RBAC',
    kind: 'serviceAccount',
  },
  'k8s.role': { name: { en: 'Role', ru: 'Роль' }, service: 'RBAC', kind: 'other' },
  'k8s.role-binding': {
    name: { en: 'Role binding', ru: 'Привязка роли' },
    service: 'RBAC',
    kind: 'other',
  },
} satisfies Record<string, ResourceType>;

export type KubernetesType = keyof typeof resourceTypes;

export const kubernetes: Provider = {
  code: 'k8s',
  name: { en: 'Kubernetes', ru: 'Kubernetes' },
  controlType: 'k8sMisconfig',
  resourceTypes,
  openFields: ['context', 'server', 'certificateAuthority', 'prometheusUrl'],
  cost,
  paths,
  consoleLink: () => undefined,
  loadConnector: async () => (await import('./connector')).connector,
};
