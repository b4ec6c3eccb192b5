import type { Text } from '@zorko/shared/contract/language';
import { ConditionLimitError } from '../engine/condition-limits';
import { describeMistake, type ConditionMistake } from '../engine/condition-mistake';
import { compileUserCondition, type Condition } from '../engine/expression';
import { UnreadError, viewOf } from '../engine/unread';
import { answerWith } from '../scans/thread-calls';

export interface ConditionQuestion {
  /** The batches of one query share its allowance of steps, and no other query does. */
  queryId: string;
  source: string;
  bodies: string[];
  now: number;
}

/** A resource matches or not, has a path that was not read, or makes the condition throw. */
export type Match = boolean | 'unread' | { fault: Text };

export type ConditionAnswer = { refused: ConditionMistake } | { matches: Match[] };

let last: { queryId: string; condition: Condition } | undefined;

function match(condition: Condition, body: string, { source, now }: ConditionQuestion): Match {
  try {
    return condition({ r: viewOf(JSON.parse(body)), now: new Date(now) });
  } catch (error) {
    if (error instanceof ConditionLimitError) throw error;
    return error instanceof UnreadError ? 'unread' : { fault: describeMistake(error, source).text };
  }
}

answerWith((question: ConditionQuestion): ConditionAnswer => {
  const { queryId, source, bodies } = question;
  try {
    if (last?.queryId !== queryId) last = { queryId, condition: compileUserCondition(source) };
    const { condition } = last;
    return { matches: bodies.map((body) => match(condition, body, question)) };
  } catch (error) {
    const mistake = describeMistake(error, source);
    if (error instanceof ConditionLimitError) return { refused: mistake };
    const { en, ru } = mistake.text;
    const text = { en: `The condition is not valid CEL. ${en}`, ru: `Ошибка в условии CEL. ${ru}` };
    return { refused: { ...mistake, text } };
  }
});
