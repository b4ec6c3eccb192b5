import type { RiskLevel } from '@zorko/shared/contract/vocabulary';
import { reachOfStandard, type StandardFilter } from '../compliance/known-standards';
import type { Control } from '../engine/control';
import { lockedControlTypes, requireUnlocked } from '../licences/locked-controls';
import type { Scope } from '../platform/scope';
import { grantedPlaces, type StoredPlace } from '../projects/places';
import { projectControls } from '../projects/reach';
import { findProvider, findResourceType } from '../providers/registry';
import { knownControls } from '../workloads/project-controls';
import type { Choice as CountChoice } from './add-up';
import type { Result } from './kept-results';
import type { CountedStatus, FindingStatus } from './tables';

type Choice<Value> = Value[] | null;

/** A list that is absent or empty leaves nothing out. */
export interface FindingFilter extends StandardFilter {
  controlTypes?: Choice<string>;
  statuses?: Choice<FindingStatus>;
  riskLevels?: Choice<RiskLevel>;
  categories?: Choice<string>;
  services?: Choice<string>;
  controlIds?: Choice<string>;
  resourceTypes?: Choice<string>;
  cloudIds?: Choice<string>;
  regions?: Choice<string>;
  namespaces?: Choice<string>;
  ids?: Choice<string>;
  gapCauses?: Choice<string>;
  cveIds?: Choice<string>;
  workloadKinds?: Choice<string>;
  hasFix?: boolean | null;
  excluded?: boolean | null;
  exclusionId?: string | null;
  actionId?: string | null;
  resourceId?: string | null;
  firstSeenSince?: number | null;
  search?: string | null;
}

/** What a filter can ask about an item, by the name of the filter's list. */
type Traits<Item> = Partial<Record<ListName, (item: Item) => string | string[]>>;

export type ListName = Exclude<
  keyof FindingFilter,
  | keyof StandardFilter
  | 'ids'
  | 'gapCauses'
  | 'cveIds'
  | 'workloadKinds'
  | 'hasFix'
  | 'excluded'
  | 'exclusionId'
  | 'actionId'
  | 'resourceId'
  | 'firstSeenSince'
  | 'search'
>;

export function serviceOf(control: Control): string {
  return control.service ?? findResourceType(control.resource)?.service ?? '';
}

/** A custom control also belongs in the report of the cloud or cluster that it checks. */
function typesOf({ type, provider }: Control): string | string[] {
  return type === 'usersdef' ? [type, findProvider(provider)?.controlType ?? type] : type;
}

export const controlTraits = {
  controlTypes: typesOf,
  categories: (control) => control.category,
  services: serviceOf,
  controlIds: (control) => control.id,
  // The type that is checked, so that "buckets could not be listed" is found under buckets.
  resourceTypes: (control) => control.resource,
} satisfies Traits<Control>;

export const placeTraits = {
  cloudIds: (place) => place.cloudId,
  regions: (place) => place.region,
  namespaces: (place) => place.folderId,
} satisfies Traits<StoredPlace>;

export const resultTraits = {
  statuses: (result) => result.status,
  riskLevels: (result) => result.riskLevel,
} satisfies Traits<{ status: CountedStatus; riskLevel: RiskLevel }>;

/** Looks at the filter once, for use on many items. */
export function acceptorOf<Name extends string, Item>(
  filter: NoInfer<Partial<Record<Name, string[] | null>>>,
  traits: Record<Name, (item: Item) => string | string[] | null>,
): (item: Item) => boolean {
  const tests = (Object.keys(traits) as Name[])
    .filter((name) => filter[name]?.length)
    .map((name) => ({ traitOf: traits[name], chosen: new Set<string | null>(filter[name]) }));
  if (tests.length === 0) return () => true;
  return (item) =>
    tests.every(({ traitOf, chosen }) => {
      const trait = traitOf(item);
      return Array.isArray(trait) ? trait.some((one) => chosen.has(one)) : chosen.has(trait);
    });
}

/** With no status given, a list shows what is open. */
export function withDefaults(filter: FindingFilter): FindingFilter {
  return { ...filter, statuses: filter.statuses?.length ? filter.statuses : ['open'] };
}

/** What a caller may see, and the filter to apply within it. */
export interface Selection {
  scope: Scope;
  places: Map<number, StoredPlace>;
  /** Of the filter's control types and standard. A control that no longer exists is never shown. */
  controls: Map<string, Control>;
  filter: FindingFilter;
}

export async function select(scope: Scope, filter: FindingFilter): Promise<Selection> {
  await requireUnlocked(scope, filter.controlTypes ?? []);
  const locked = await lockedControlTypes(scope);
  return selectAmong(scope, filter, (control) => !locked.includes(control.type));
}

/** It does not look at the licence, so it must never feed a list. */
export async function selectAmong(
  scope: Scope,
  filter: FindingFilter,
  isTaken: (control: Control) => boolean,
): Promise<Selection> {
  const { controlTypes } = filter;
  const known = [...(await knownControls(scope)).values()];
  const standard = await reachOfStandard(scope, filter);
  const counted = standard ? known.filter(standard.hasControl) : known;
  const places = await grantedPlaces(scope);
  const isOfType = acceptorOf({ controlTypes }, { controlTypes: typesOf });
  const controls = (await projectControls(scope, counted)).filter(
    (item) => isTaken(item) && isOfType(item),
  );
  return {
    scope,
    places: standard ? new Map([...places].filter(([, at]) => standard.hasPlace(at))) : places,
    controls: new Map(controls.map((control) => [control.id, control])),
    filter,
  };
}

export function chosenPlaces({ places, filter }: Selection): StoredPlace[] {
  return [...places.values()].filter(acceptorOf(filter, placeTraits));
}

export function chosenControls({ controls, filter }: Selection): Control[] {
  return [...controls.values()].filter(acceptorOf(filter, controlTraits));
}

/** The filter, as it applies to the counts that are kept in memory. */
export function choiceOf(selection: Selection): CountChoice<Result> {
  const { filter } = selection;
  const controlIds = new Set(chosenControls(selection).map(({ id }) => id));
  const accepts = acceptorOf(filter, resultTraits);
  return {
    hasPlace: acceptorOf(filter, placeTraits),
    hasMeaning: (result) =>
      controlIds.has(result.controlId) &&
      result.excluded === (filter.excluded ?? false) &&
      accepts(result),
  };
}
