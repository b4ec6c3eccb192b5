import { randomUUID } from 'node:crypto';
import type { Text } from '@zorko/shared/contract/language';
import * as calls from '@zorko/shared/contract/tokens';
import { recordEvent } from '../audit/record-event';
import { lockAccount } from '../identity/credentials';
import { hashKey, newKey } from '../identity/keys';
import { findCaller } from '../identity/tickets';
import { route } from '../platform/http/route';
import { notSignedIn } from '../platform/scope';
import { nameTaken, tokenNotFound, tooManyTokens } from './errors';
import { tokenPrefix } from './token-caller';

export const mostTokens = 50;

export const listAppTokens = route(calls.listAppTokens, {
  needs: 'profile.edit',
  async handle({ scope, services }) {
    const rows = await scope.db
      .selectFrom('apiTokens')
      .selectAll()
      .where('userId', '=', scope.user.id)
      .orderBy('createdAt', 'desc')
      .execute();
    return rows.map(({ keyEnding, createdAt, expiresAt, lastUsedAt, ...row }) => ({
      ...row,
      ending: keyEnding,
      createdAt: createdAt.getTime(),
      expiresAt: expiresAt?.getTime() ?? null,
      expired: expiresAt !== null && expiresAt <= services.clock.now(),
      lastUsedAt: lastUsedAt?.getTime() ?? null,
    }));
  },
});

export const addAppToken = route(calls.addAppToken, {
  needs: 'profile.edit',
  async handle({ body: { name, expiresInDays, readOnly }, scope, services, key }) {
    const userId = scope.user.id;
    // A ticket that a password change is ending at this moment must not leave a token behind.
    await lockAccount(scope.db, userId);
    if (!(await findCaller(services, key))) throw notSignedIn();
    const own = await scope.db
      .selectFrom('apiTokens')
      .select('id')
      .where('userId', '=', userId)
      .execute();
    if (own.length >= mostTokens) throw tooManyTokens(mostTokens);

    const token = newKey(tokenPrefix);
    const secret = { keyHash: hashKey(token), keyEnding: token.slice(-4) };
    const createdAt = services.clock.now();
    const expiresAt =
      expiresInDays === null ? null : new Date(createdAt.getTime() + expiresInDays * 86_400_000);
    const { id } = await scope.db
      .insertInto('apiTokens')
      .values({ id: randomUUID(), userId, name, readOnly, createdAt, expiresAt, ...secret })
      .onConflict((conflict) => conflict.columns(['userId', 'name']).doNothing())
      .returning('id')
      .executeTakeFirstOrThrow(nameTaken);
    await recordEvent(scope, 'token.added', name, { message: describeToken(readOnly, expiresAt) });
    return { id, token, expiresAt: expiresAt?.getTime() ?? null };
  },
});

function describeToken(readOnly: boolean, expiresAt: Date | null): Text {
  const day = expiresAt?.toISOString().slice(0, 10);
  return {
    en: `${readOnly ? 'Read only' : 'Read and change'}, ${day ? `until ${day}` : 'no expiry'}`,
    ru: `${readOnly ? 'Только чтение' : 'Чтение и изменение'}, ${day ? `до ${day}` : 'бессрочно'}`,
  };
}

export const removeAppToken = route(calls.removeAppToken, {
  needs: 'profile.edit',
  fault: {
    en: 'Unable to revoke the token. Try again later',
    ru: 'Не удалось отозвать токен. Повторите попытку позже',
  },
  async handle({ body, scope }) {
    const { name } = await scope.db
      .deleteFrom('apiTokens')
      .where('id', '=', body.id)
      .where('userId', '=', scope.user.id)
      .returning('name')
      .executeTakeFirstOrThrow(tokenNotFound);
    await recordEvent(scope, 'token.revoked', name);
  },
});
