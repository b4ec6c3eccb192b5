import { read, type Estate, type Filing } from '../../../paths/engine/estate';
import { evidence, isOpen, portsLabel } from '../../../paths/engine/links';
import type { Asset, Link } from '../../../paths/engine/model';
import { policiesAdmit } from './network-policies';

const ingressesByService: Filing = ({ type, place, relations }) =>
  type === 'k8s.ingress' ? relations.map(({ nativeId }) => `${place.cloudId} ${nativeId}`) : [];

const onlyPolicy = {
  en: 'Only a network policy keeps the internet out, and whether the cluster enforces it cannot be seen',
  ru: 'От интернета защищает только сетевая политика, а применяет ли её кластер, не видно',
};

function portsOf(service: Asset): { port: number; targetPort: string }[] {
  return read(service, 'config.ports') ?? [];
}

function toService(service: Asset): Link {
  const ports = portsOf(service).map(({ port }) => String(port));
  return {
    kind: 'gateway',
    to: service,
    label: portsLabel(ports),
    explanation: {
      en: `The service ${service.name} has a public address that admits anyone.`,
      ru: `У сервиса ${service.name} есть публичный адрес, доступный всем.`,
    },
    evidence: [
      ...evidence('Type', 'Тип', [read<string>(service, 'config.type')]),
      ...evidence('Open ports', 'Открытые порты', ports),
    ],
  };
}

function throughIngress(ingress: Asset, service: Asset): Link[] {
  return [
    {
      kind: 'gateway',
      to: ingress,
      label: { en: 'HTTP', ru: 'HTTP' },
      explanation: {
        en: `The ingress ${ingress.name} takes requests from anyone on the internet.`,
        ru: `Ingress ${ingress.name} принимает запросы от любого из интернета.`,
      },
      evidence: evidence('Hosts', 'Хосты', read<string[]>(ingress, 'config.hosts') ?? []),
    },
    {
      kind: 'gateway',
      to: service,
      label: { en: 'routes to', ru: 'направляет' },
      explanation: {
        en: `It passes them to the service ${service.name}.`,
        ru: `Он передаёт их сервису ${service.name}.`,
      },
      evidence: evidence('Backend', 'Бэкенд', [service.nativeId]),
    },
  ];
}

function toPods(service: Asset, workload: Asset): Link {
  const selector = Object.entries(read<Record<string, string>>(service, 'config.selector') ?? {});
  return {
    kind: 'workload',
    to: workload,
    label: { en: 'selects', ru: 'ведёт к' },
    explanation: {
      en: `The service sends the traffic to the pods of ${workload.name}, and no network policy stops it.`,
      ru: `Сервис направляет трафик в поды ${workload.name}, и сетевые политики этому не мешают.`,
    },
    evidence: [
      ...evidence(
        'Selector',
        'Селектор',
        selector.map(([key, value]) => `${key}=${value}`),
      ),
      ...evidence('Images', 'Образы', read<string[]>(workload, 'facts.images') ?? []),
    ],
  };
}

/** The first of its ways in that network policies leave open. */
export function wayIn(workload: Asset, estate: Estate): Link[] {
  if (workload.activity.replicas === 0 || !isOpen(workload)) return [];
  const ways = estate.follow(workload, 'selectedBy').flatMap((service) => {
    const ingresses = estate.filedUnder(
      ingressesByService,
      `${service.place.cloudId} ${service.nativeId}`,
    );
    const ports = portsOf(service).map(({ targetPort }) => targetPort);
    const last = toPods(service, workload);
    return [
      ...(service.facts.portsOpen
        ? [{ ports, fromPods: false, links: [toService(service), last] }]
        : []),
      ...ingresses.filter(isOpen).map((ingress) => ({
        ports,
        fromPods: true,
        links: [...throughIngress(ingress, service), last],
      })),
    ];
  });
  const open = ways.find((way) => policiesAdmit(workload, way, estate));
  if (!open && ways.length > 0) estate.doubt(workload, onlyPolicy);
  return open?.links ?? [];
}
