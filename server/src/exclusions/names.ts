import type { Exclusion } from '@zorko/shared/contract/exclusions';
import type { Language } from '@zorko/shared/contract/language';
import { controlTypeNames } from '../dictionary/names';
import type { Scope } from '../platform/scope';
import { grantedPlaces } from '../projects/places';
import { visibleProjects } from '../projects/reach';
import { allConnections } from '../projects/read-projects';
import { findResourceType } from '../providers/registry';
import { resourceLoader } from '../resources/loaders';
import { knownControls } from '../workloads/project-controls';
import { acrossProjects } from './access';
import type { ExclusionRow } from './tables';

export type Names = Pick<
  Exclusion,
  Exclude<keyof Exclusion & `${string}Name`, 'serviceName' | 'packageName' | 'imageName'>
>;

/** What an exclusion's ids stand for. A name is absent once its owner is gone. */
export async function namesOf(
  caller: Scope,
  { projectId, conditions }: ExclusionRow,
  language: Language,
): Promise<Names> {
  const scope = acrossProjects(caller);
  const { ruleId, resourceId, accountId, cloudId, clusterId, folderId } = conditions;
  const { type, resourceType = '' } = conditions;
  const projects = [allConnections, ...(await visibleProjects(caller))];
  const places = [...(await grantedPlaces(scope)).values()];
  const resource = resourceId ? await resourceLoader(scope).load(resourceId) : null;
  return {
    projectName: projects.find(({ id }) => id === projectId)?.name[language] ?? null,
    typeName: type && controlTypeNames[type][language],
    resourceTypeName: findResourceType(resourceType)?.name[language],
    ruleName: (await knownControls(scope)).get(ruleId ?? '')?.title[language],
    resourceName: resource?.name ?? conditions.resourceName,
    accountName: places.find((place) => place.connectionId === accountId)?.connectionName,
    cloudName: places.find((place) => place.cloudId === cloudId)?.cloudName,
    clusterName: places.find((place) => place.cloudId === clusterId)?.cloudName,
    folderName: places.find((place) => place.folderId === folderId)?.folderName,
  };
}
