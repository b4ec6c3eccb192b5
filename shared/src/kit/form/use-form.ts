import { valibotResolver } from '@hookform/resolvers/valibot';
import { useEffect, useEffectEvent, useState, type BaseSyntheticEvent } from 'react';
import {
  useForm as useFields,
  type DefaultValues,
  type FieldErrors,
  type FieldValues,
  type Path,
  type UseFormReturn,
} from 'react-hook-form';
import type { GenericSchema } from 'valibot';
import { ApiError, describeError } from '../../client/api-error';
import { useLanguage } from '../../language/language';
import { useLeaveGuard } from '../../navigation/leave-guard';

export interface FormOptions<Values extends FieldValues, Parsed, Result> {
  /** Usually a call's body, so that the form and the server agree. */
  schema: GenericSchema<Values, Parsed>;
  defaults: DefaultValues<Values>;
  /** A rejection is shown on its field, or else on the form. What was typed stays. */
  submit(values: Parsed): Promise<Result>;
  /** Runs once the form counts as saved, so it may navigate without a question. */
  onDone?(result: Result): void;
  /** False where nothing of value is lost by leaving, as on sign-in. */
  guardsLeaving?: boolean;
}

export interface FormState<Values extends FieldValues> {
  fields: UseFormReturn<Values, unknown, unknown>;
  /** A failure that belongs to no visible field. */
  failure: string | undefined;
  /** For when something other than a save shows that the failure is over. */
  clearFailure(): void;
  submitting: boolean;
  submit(event?: BaseSyntheticEvent): Promise<void>;
  /** The names of the fields that are on screen, and so can show their own errors. */
  visible: Set<string>;
}

export function useForm<Values extends FieldValues, Parsed extends FieldValues, Result>(
  options: FormOptions<Values, Parsed, Result>,
): FormState<Values> {
  const language = useLanguage();
  const fields = useFields<Values, unknown, Parsed>({
    resolver: valibotResolver(options.schema, { lang: language }),
    defaultValues: options.defaults,
  });
  const { isDirty, isSubmitting, errors } = fields.formState;
  const [visible] = useState(() => new Set<string>());
  const [failure, setFailure] = useState<string>();
  const liftGuard = useLeaveGuard((options.guardsLeaving ?? true) && isDirty);

  const translateErrors = useEffectEvent(() => {
    if (Object.keys(errors).length > 0) void fields.trigger();
  });
  useEffect(() => translateErrors(), [language]);

  async function save(values: Parsed): Promise<void> {
    setFailure(undefined);
    try {
      const result = await options.submit(values);
      fields.reset(fields.getValues());
      liftGuard();
      options.onDone?.(result);
    } catch (error) {
      const field = error instanceof ApiError ? shownField(error.field) : undefined;
      if (field) fields.setError(field, { message: describeError(error) }, { shouldFocus: true });
      else setFailure(describeError(error));
    }
  }

  /** The visible field that is, or holds, the dotted path. */
  function shownField(path: string | undefined): Path<Values> | undefined {
    return [...visible].find((name) => `${path}.`.startsWith(`${name}.`)) as Path<Values>;
  }

  /** An error must never block the form unseen. */
  function showHiddenErrors(found: FieldErrors<Values>): void {
    const isShown = (name: string): boolean =>
      [...visible].some((field) => `${field}.`.startsWith(`${name}.`));
    const hidden = Object.keys(found).find((name) => !isShown(name));
    setFailure(hidden === undefined ? undefined : firstMessage(found[hidden]));
  }

  return {
    fields,
    failure,
    clearFailure: () => setFailure(undefined),
    submitting: isSubmitting,
    submit: fields.handleSubmit(save, showHiddenErrors),
    visible,
  };
}

/** A list's error may sit on one of its items. */
export function firstMessage(error: unknown): string | undefined {
  if (!error || typeof error !== 'object') return undefined;
  if ('message' in error && typeof error.message === 'string') return error.message;
  return Object.values(error).map(firstMessage).find(Boolean);
}
