import type { Language, Text } from '@zorko/shared/contract/language';
import * as v from 'valibot';
import { UserError } from '../user-error';

/** For rules with no message of their own. Valibot's is English and repeats the value. */
function describeIssue(issue: v.BaseIssue<unknown>): Text {
  if (issue.input === undefined) return { en: 'Fill in this field', ru: 'Заполните это поле' };
  if (!issue.expected) return { en: 'Invalid data format', ru: 'Неверный формат данных' };
  return {
    en: `Invalid data format: expected ${issue.expected}`,
    ru: `Неверный формат данных: ожидается ${issue.expected}`,
  };
}

/** Parses what a caller sent, or throws the first fault with its field. */
export function parseBody<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const parseIn = (language: Language): v.SafeParseResult<Schema> =>
    v.safeParse(schema, input, {
      lang: language,
      abortEarly: true,
      message: (issue) => describeIssue(issue)[language],
    });
  const result = parseIn('en');
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? undefined;
  // The audit log keeps the fault for readers of either language.
  const [inRussian = issue] = parseIn('ru').issues ?? [];
  throw new UserError({ en: issue.message, ru: inRussian.message }, { field });
}
