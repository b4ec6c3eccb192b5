import { severities, type RiskLevel } from '@zorko/shared/contract/vocabulary';
import type { Control } from '../../engine/control';
import { groupBy } from '../../engine/group-by';
import { narrow } from '../../findings/conditions';
import { matchingFindings } from '../../findings/list-findings';
import { select, withDefaults, type FindingFilter } from '../../findings/selection';
import type { Scope } from '../../platform/scope';
import { perScope } from '../../projects/per-scope';
import { foldCase } from '../../resources/search-text';
import { unsupportedSoftware, updateAvailable } from '../controls';
import type { Aspect } from '../report';
import { keyOf, type Detail } from '../results/result';
import { countOpen, isChecked, type Workload } from './list-workloads';
import { passesLoader } from './loaders';
import { sortBy } from './selection';

/** Of the project's ruleset and the licence. */
export const controlsInForce = perScope(async (scope) => (await select(scope, {})).controls);

/** Whether having no findings of the control means that there is nothing to find. */
export async function isKnown(
  scope: Scope,
  workload: Workload,
  aspect: Aspect,
  control: Control,
): Promise<boolean> {
  const isInForce = (await controlsInForce(scope)).has(control.id);
  return isInForce && (isChecked(workload, aspect) || countOpen(workload, control) > 0);
}

export async function passedControls(scope: Scope, resourceId: string): Promise<Control[]> {
  const controls = await controlsInForce(scope);
  return (await passesLoader(scope).load(resourceId)).flatMap((id) => controls.get(id) ?? []);
}

export const checkStatuses = ['fail', 'unknown', 'pass'] as const;

export interface Found {
  /** A pass has no finding. */
  findingId: string | null;
  control: Control;
  status: (typeof checkStatuses)[number];
  riskLevel: RiskLevel;
  detail: Detail;
}

/** One resource's findings that are not excluded, most severe first. */
export async function readFound(
  scope: Scope,
  filter: FindingFilter & { resourceId: string },
): Promise<Found[]> {
  const selection = await select(scope, withDefaults(filter));
  const rows = await matchingFindings(selection, await narrow(selection))
    .select(['controlId', 'status', 'riskLevel', 'detail'])
    .orderBy('key')
    .orderBy('controlId')
    .execute();
  const found = rows.flatMap(({ id, controlId, status, riskLevel, detail }): Found | [] => {
    const control = selection.controls.get(controlId);
    const result = { findingId: id, riskLevel, detail: detail ?? {} };
    return control ? { ...result, control, status: status === 'open' ? 'fail' : 'unknown' } : [];
  });
  return sortBy(found, ({ riskLevel }) => [severities[riskLevel]], 'decrease');
}

/** Failures, then what could not be checked, then passes. */
export async function readHostResults(scope: Scope, resourceId: string): Promise<Found[]> {
  const found = await readFound(scope, {
    resourceId,
    controlTypes: ['hostConfig'],
    statuses: ['open', 'unknown'],
  });
  const passes = (await passedControls(scope, resourceId))
    .filter(({ type }) => type === 'hostConfig')
    .map((control): Found => {
      const { riskLevel } = control;
      return { findingId: null, control, status: 'pass', riskLevel, detail: {} };
    });
  return sortBy([...found, ...passes], ({ status }) => [checkStatuses.indexOf(status)], 'increase');
}

/** A package that lacks an update and has also ended has two findings, and is listed once. */
export async function readSoftware(
  scope: Scope,
  resourceId: string,
  search: string,
): Promise<{ update?: Detail; ended?: Detail }[]> {
  const controlIds = [updateAvailable.id, unsupportedSoftware.id];
  const folded = foldCase(search.trim());
  const found = (await readFound(scope, { resourceId, controlIds })).filter(({ detail }) =>
    foldCase(detail.packageName ?? '').includes(folded),
  );
  const byPackage = groupBy(found, ({ detail }) => keyOf(detail.packageName, detail.path));
  return [...byPackage.values()].map((own) => {
    const [update, ended] = controlIds.map((id) => own.find(({ control }) => control.id === id));
    return { update: update?.detail, ended: ended?.detail };
  });
}
