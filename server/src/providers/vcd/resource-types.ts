import { type } from '../describe-type';
import type { ResourceType } from '../provider';

export const resourceTypes = {
  'vcd.organization': {
    ...type('Cloud Director', 'other', 'Cloud Director organisation', 'Организация Cloud Director'),
    holds: 'cloud',
  },
  'vcd.vdc': {
    ...type('Cloud Director', 'other', 'Virtual data centre', 'Виртуальный дата-центр'),
    holds: 'folder',
  },
  'vcd.vapp': type('Compute', 'other', 'vApp', 'vApp'),
  'vcd.vm': {
    ...type('Compute', 'vm', 'Cloud Director VM', 'ВМ Cloud Director'),
    asset: 'vm',
    measured: true,
  },
  'vcd.edge-gateway': {
    ...type('Networking', 'network', 'Edge gateway', 'Пограничный шлюз'),
    isFirewall: true,
  },
  'vcd.network': type('Networking', 'network', 'Data centre network', 'Сеть дата-центра'),
  'vcd.user': type('Access Control', 'user', 'Cloud Director user', 'Пользователь Cloud Director'),
} satisfies Record<string, ResourceType>;

export type VcdType = keyof typeof resourceTypes;

/** Each provider code has types of its own, which differ only in how they start. */
export function typeUnder(code: string, name: string): string {
  return code + name.slice(name.indexOf('.'));
}

export function resourceTypesUnder(code: string): Record<string, ResourceType> {
  return Object.fromEntries(
    Object.entries(resourceTypes).map(([name, described]) => [typeUnder(code, name), described]),
  );
}
