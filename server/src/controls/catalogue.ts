import {
  controlQuery,
  type ControlDetail,
  type ListedControl,
} from '@zorko/shared/contract/controls';
import { severities } from '@zorko/shared/contract/vocabulary';
import type { Control } from '../engine/control';
import { select, serviceOf } from '../findings/selection';
import { summarise } from '../findings/summarise';
import { lockedControlTypes } from '../licences/locked-controls';
import type { Scope } from '../platform/scope';
import { knownControls } from '../workloads/project-controls';
import { providerOfType } from './checkable-types';
import { customControlRows } from './custom-controls';
import { knownRulesets } from './custom-rulesets';
import { controlNotFound } from './errors';

/** The counts are those of the reports, so each equals the list that it links to. */
async function presenter(scope: Scope): Promise<(control: Control) => ListedControl> {
  const selection = await select(scope, {});
  const locked = await lockedControlTypes(scope);
  const figures = new Map(
    (await summarise(selection)).byControl().map((one) => [one.control.id, one]),
  );
  const saved = new Map((await customControlRows(scope)).map((row) => [row.id, row]));

  function stateOf({ id, type }: Control): ListedControl['state'] {
    if (locked.includes(type)) return 'locked';
    if (!selection.controls.has(id)) return 'off';
    const row = saved.get(id);
    if (!row || row.appliedRevision >= row.revision) return 'on';
    return row.failedRevision >= row.revision ? 'failed' : 'pending';
  }

  return (control) => {
    const { open = 0, passed = 0, unknown = 0, excluded = 0 } = figures.get(control.id) ?? {};
    return {
      id: control.id,
      name: control.title[scope.language],
      type: control.type,
      provider: control.provider,
      resourceType: control.resource,
      serviceType: serviceOf(control),
      category: control.category,
      riskLevel: control.riskLevel,
      severity: severities[control.riskLevel],
      state: stateOf(control),
      results: open + passed + unknown + excluded > 0 ? { open, passed, unknown, excluded } : null,
    };
  };
}

export async function listCatalogue(scope: Scope): Promise<ListedControl[]> {
  return [...(await knownControls(scope)).values()].map(await presenter(scope));
}

/** Null for a control that is written in code, or that reads what only an agent sees. */
export function queryOfCopy({ resource, appliesWhen, failsWhen }: Control): string | null {
  if (!failsWhen || !providerOfType(resource)) return null;
  // A line that ends in a comment would swallow what follows it.
  const wrap = (part: string): string => (part.includes('//') ? `(${part}\n)` : `(${part})`);
  const condition = appliesWhen ? `${wrap(appliesWhen)} && ${wrap(failsWhen)}` : failsWhen;
  return controlQuery(resource, condition);
}

/** A custom control's is as its author wrote it. */
export async function queryOf(scope: Scope, control: Control): Promise<string | null> {
  const saved = (await customControlRows(scope)).find(({ id }) => id === control.id);
  return saved?.query ?? queryOfCopy(control);
}

export async function describeControl(scope: Scope, id: string): Promise<ControlDetail> {
  const { language } = scope;
  const control = (await knownControls(scope)).get(id);
  if (!control) throw controlNotFound();
  const saved = (await customControlRows(scope)).find((row) => row.id === id);
  return {
    ...(await presenter(scope))(control),
    description: saved?.description ?? control.risk[language],
    fix: saved ? '' : control.fix[language],
    condition: control.failsWhen,
    appliesWhen: control.appliesWhen ?? null,
    query: await queryOf(scope, control),
    ownServiceType: saved?.service ?? '',
    rulesets: (await knownRulesets(scope))
      .filter((ruleset) => ruleset.includes(control))
      .map((one) => ({ id: one.id, name: one.name[language], isCustom: !!one.custom })),
  };
}
