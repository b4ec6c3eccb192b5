import * as calls from '@zorko/shared/contract/controls';
import { recordEvent } from '../audit/record-event';
import { riskNames } from '../dictionary/names';
import { route } from '../platform/http/route';
import { joinNotes, listNote } from '../projects/describe-change';
import { describeControl, listCatalogue } from './catalogue';
import { compileQuery } from './compile-query';
import { requireControlLicence } from './licence';
import { previewControl } from './preview';
import { changeControl, createControl, deleteControl } from './save-control';
import type { CustomControlRow } from './tables';

export const listControls = route(calls.listControls, {
  needs: 'findings.read',
  transaction: false,
  handle: ({ scope }) => listCatalogue(scope),
});

export const getControl = route(calls.getControl, {
  needs: 'findings.read',
  transaction: false,
  handle: ({ body, scope }) => describeControl(scope, body.controlId),
});

export const getControlPreview = route(calls.getControlPreview, {
  needs: 'controls.manage',
  transaction: false,
  async handle({ body, scope }) {
    await requireControlLicence(scope);
    return previewControl(scope, await compileQuery(scope, body.query));
  },
});

export const addControl = route(calls.addControl, {
  needs: 'controls.manage',
  transaction: false,
  async handle({ body, scope, services }) {
    await requireControlLicence(scope);
    const compiled = await compileQuery(scope, body.query);
    return services.transaction(async () => {
      const controlId = await createControl(scope, body, compiled);
      const message = `${compiled.resourceType}: ${compiled.condition}`;
      await recordEvent(scope, 'control.added', body.name, { message });
      return { controlId };
    });
  },
});

export const updateControl = route(calls.updateControl, {
  needs: 'controls.manage',
  transaction: false,
  async handle({ body, scope, services }) {
    await requireControlLicence(scope);
    const compiled = body.query === undefined ? undefined : await compileQuery(scope, body.query);
    await services.transaction(async () => {
      const { before, after } = await changeControl(scope, body, compiled);
      const former = (key: keyof CustomControlRow): string[] =>
        before[key] === after[key] ? [] : [String(before[key])];
      const level = riskNames[before.riskLevel];
      const message = joinNotes([
        listNote({ en: 'Former name', ru: 'Прежнее название' }, former('name')),
        before.riskLevel !== after.riskLevel && {
          en: `Former severity: ${level.en}`,
          ru: `Прежний уровень риска: ${level.ru}`,
        },
        listNote({ en: 'Former resource type', ru: 'Прежний тип ресурса' }, former('resourceType')),
        listNote({ en: 'Former condition', ru: 'Прежнее условие' }, former('condition')),
      ]);
      await recordEvent(scope, 'control.changed', after.name, { message });
    });
  },
});

export const removeControl = route(calls.removeControl, {
  needs: 'controls.manage',
  async handle({ body, scope }) {
    const { name, resourceType, condition } = await deleteControl(scope, body.controlId);
    await recordEvent(scope, 'control.removed', name, { message: `${resourceType}: ${condition}` });
  },
});
