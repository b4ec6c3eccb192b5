import { currencies } from '@zorko/shared/contract/cost-prices';
import { licenceNames, licenceTypes } from '@zorko/shared/contract/licence';
import * as calls from '@zorko/shared/contract/types';
import {
  categories,
  controlTypes,
  resourceKinds,
  riskLevels,
  severities,
} from '@zorko/shared/contract/vocabulary';
import { build } from '../platform/build';
import { defineFeature } from '../platform/feature';
import { route } from '../platform/http/route';
import type { ResourceType } from '../providers/provider';
import { providers } from '../providers/registry';
import { assetNames, categoryNames, controlTypeNames, kindNames, riskNames } from './names';

const description = {
  en: 'A self-hosted console for cloud security and cost',
  ru: 'Консоль безопасности и оптимизации затрат в облаках, которая работает на вашем сервере',
};

function typesWhere(matches: (type: ResourceType) => boolean): string[] {
  return providers
    .flatMap(({ resourceTypes }) => Object.entries(resourceTypes))
    .flatMap(([id, type]) => (matches(type) ? id : []));
}

const getTypes = route(calls.getTypes, {
  needs: 'signedIn',
  transaction: false,
  async handle({ language, services }) {
    return {
      name: 'Zorko',
      description: description[language],
      version: build?.version ?? 'source',
      providers: providers.map(({ code, name, controlType }) => ({
        id: code,
        name: name[language],
        controlType,
      })),
      resources: providers.flatMap(({ code, resourceTypes }) =>
        Object.entries(resourceTypes).map(([id, { name, service, kind }]) => ({
          id,
          name: name[language],
          provider: code,
          service,
          kind,
        })),
      ),
      resourcesEx: resourceKinds.map((id) => ({
        id,
        name: kindNames[id][language],
        types: typesWhere(({ kind }) => kind === id),
      })),
      urlResourcesEx: resourceKinds.map((id) => ({
        id,
        url: `${services.settings.publicUrl}/resources?kind=${id}`,
      })),
      devices: Object.entries(assetNames).map(([id, name]) => ({
        id,
        name: name[language],
        types: typesWhere(({ asset }) => asset === id),
      })),
      currency: [...currencies],
      categories: categories.map((id) => ({ id, name: categoryNames[id][language] })),
      risks: riskLevels.map((id) => ({
        id,
        name: riskNames[id][language],
        severity: severities[id],
      })),
      licenseTypes: licenceTypes.map((id) => ({ id, name: licenceNames[id][language] })),
      types: controlTypes.map((id) => ({ id, name: controlTypeNames[id][language] })),
    };
  },
});

export const dictionary = defineFeature({ routes: [getTypes] });
