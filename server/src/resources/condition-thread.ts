import { randomUUID } from 'node:crypto';
import type { Text } from '@zorko/shared/contract/language';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import type { ConditionMistake } from '../engine/condition-mistake';
import type { Scope } from '../platform/scope';
import { codeOf } from '../platform/system-error';
import { UserError } from '../platform/user-error';
import { withThread, type Ask } from '../scans/thread-calls';
import type { ConditionAnswer, ConditionQuestion } from './condition.worker';

export const timeLimitSeconds = 10;
export const resourceLimits = { maxOldGenerationSizeMb: 256 };

/** Only two conditions can keep a core busy at once, and one user never holds both turns. */
const inTurn = pLimit(2);
const usersTurns = new LRUCache<string, LimitFunction>({ max: 10_000 });

export type AskCondition = Ask<string[], ConditionAnswer>;

export function badCondition(text: Text): UserError {
  return new UserError(text, { field: 'where' });
}

/** Gives `work` a user's condition in a thread, which is stopped if it runs away. */
export function withCondition<Result>(
  scope: Scope,
  source: string,
  work: (ask: AskCondition) => Promise<Result>,
): Promise<Result> {
  const query = { queryId: randomUUID(), source, now: scope.services.clock.now().getTime() };
  return withUsersThread(scope, 'condition', (ask: Ask<ConditionQuestion, ConditionAnswer>) =>
    work((bodies) => ask({ ...query, bodies })),
  );
}

/** Runs a thread for a user who is waiting, in their turn and within the limits. */
export async function withUsersThread<Question, Answer, Result>(
  { user }: Scope,
  name: string,
  work: (ask: Ask<Question, Answer>) => Promise<Result>,
): Promise<Result> {
  const signal = AbortSignal.timeout(timeLimitSeconds * 1000);
  const inUsersTurn = usersTurns.get(user.id) ?? pLimit(1);
  usersTurns.set(user.id, inUsersTurn);
  const run = (): Promise<Result> => {
    signal.throwIfAborted();
    return withThread(name, { signal, resourceLimits }, work);
  };
  return inUsersTurn(() => inTurn(run)).catch((error) => {
    if (!signal.aborted && codeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw badCondition({
      en: `The condition took more than ${timeLimitSeconds} s or too much memory. Simplify it, or choose a resource type`,
      ru: `Условию не хватило ${timeLimitSeconds} с или памяти. Упростите его или выберите тип ресурса`,
    });
  });
}

/** An editor asks about the same condition after every change to the rest of its query. */
const checked = new LRUCache<string, ConditionAnswer>({ max: 200 });

/** Why a user's condition does not compile, if it does not. */
export async function findConditionMistake(
  scope: Scope,
  source: string,
): Promise<ConditionMistake | undefined> {
  const answer = checked.get(source) ?? (await withCondition(scope, source, (ask) => ask([])));
  checked.set(source, answer);
  return 'refused' in answer ? answer.refused : undefined;
}
