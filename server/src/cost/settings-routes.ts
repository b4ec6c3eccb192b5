import * as calls from '@zorko/shared/contract/cost-settings';
import { recordEvent } from '../audit/record-event';
import { toJson } from '../platform/database/storable';
import { route } from '../platform/http/route';
import { describeChange } from './describe-settings';
import { requestRework } from './jobs';
import { projectMarkets } from './prices/project-markets';
import { readCostSettings } from './store/assumptions';

export const getCostoptSettings = route(calls.getCostoptSettings, {
  needs: 'findings.read',
  transaction: false,
  async handle({ scope }) {
    const flavours = (await projectMarkets(scope))
      .filter(({ cost }) => cost.hasAllowedList)
      .flatMap(({ offers }) => offers.shapes.filter(({ use }) => use === 'vm'))
      .map(({ name }) => name);
    return {
      ...(await readCostSettings(scope.db, scope.organisationId)),
      offeredFlavors: [...new Set(flavours)].sort(
        new Intl.Collator('en', { numeric: true }).compare,
      ),
    };
  },
});

export const updateCostoptSettings = route(calls.updateCostoptSettings, {
  needs: 'costSettings.manage',
  async handle({ body, scope }) {
    const { db, organisationId } = scope;
    await db
      .selectFrom('organisations')
      .select('id')
      .where('id', '=', organisationId)
      .forNoKeyUpdate()
      .execute();
    const before = await readCostSettings(db, organisationId);
    const after = { ...before, ...body };
    const settings = toJson(after);
    await db
      .insertInto('costSettings')
      .values({ organisationId, settings })
      .onConflict((conflict) => conflict.column('organisationId').doUpdateSet({ settings }))
      .execute();
    await requestRework(scope);
    await recordEvent(scope, 'costSettings.changed', '', {
      message: describeChange(before, after),
    });
  },
});
