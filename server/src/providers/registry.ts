import { importProvider } from '../workloads/import-provider';
import { alibaba } from './alibaba/index';
import { aws } from './aws/index';
import { azure } from './azure/index';
import { cloudru } from './cloudru/index';
import { google } from './gc/index';
import { github } from './github/index';
import { cloudRuAdvanced, huawei } from './huawei/index';
import { kubernetes } from './k8s/index';
import { managedKubernetes } from './managed-kubernetes';
import { oracle } from './oracle/index';
import type { Provider, ResourceType } from './provider';
import { sample } from './sample/index';
import { cloudDirector, cloudruVmware } from './vcd/index';
import { yandex } from './yc/index';

const clouds: Provider[] = [
  yandex,
  cloudru,
  cloudRuAdvanced,
  cloudruVmware,
  cloudDirector,
  huawei,
  aws,
  azure,
  google,
  alibaba,
  oracle,
];

export const providers: Provider[] = [
  ...clouds,
  kubernetes,
  github,
  ...clouds.flatMap(managedKubernetes),
  sample,
  importProvider,
];

const resourceTypes = new Map(
  providers.flatMap(({ resourceTypes }) => Object.entries(resourceTypes)),
);

export function findProvider(code: string): Provider | undefined {
  return providers.find((provider) => provider.code === code);
}

/** A connection's own provider, and those that it imitates. */
export function providersBehind(code: string): string[] {
  return [code, ...(findProvider(code)?.imitates ?? [])];
}

export function typesWhere(test: (type: ResourceType, id: string) => unknown): string[] {
  return [...resourceTypes].filter(([id, type]) => test(type, id)).map(([id]) => id);
}

export function findResourceType(type: string): ResourceType | undefined {
  return resourceTypes.get(type);
}
