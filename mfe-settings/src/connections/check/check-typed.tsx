import { Trans, useLingui } from '@lingui/react/macro';
import { ApiError, call, useAction } from '@zorko/shared';
import { checkPermissions, type PermissionCheck } from '@zorko/shared/contract/permission-check';
import { Button, Row, Text } from '@zorko/shared/kit';
import type { FormState } from '@zorko/shared/kit/form';
import { Dialog } from '@zorko/shared/kit/overlay';
import { ListChecks } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { formSchema, type FormValues } from '../form/form-values';
import type { Mode, Provider } from '../providers/provider';
import { CheckResult } from './check-result';

interface Props extends Pick<Provider, 'code' | 'rules'> {
  form: FormState<FormValues>;
  mode: Mode;
}

/** Tries the credentials in the form without saving them. The name may still be blank. */
export function CheckTyped({ code, rules, form, mode }: Props): ReactNode {
  const { t } = useLingui();
  const [result, setResult] = useState<PermissionCheck>();
  const names = mode.fields.map(({ name }) => name);

  const check = useAction(async () => {
    if (!(await form.fields.trigger(names, { shouldFocus: true }))) return;
    const typed = { ...form.fields.getValues(), description: code };
    const values = v.parse(formSchema([mode], rules), typed);
    const body = v.parse(checkPermissions.body, { ...values, provider: code });
    try {
      setResult(await call(checkPermissions, body, { projectId: null }));
      form.clearFailure();
    } catch (error) {
      if (!(error instanceof ApiError) || !error.field || !names.includes(error.field)) throw error;
      form.fields.setError(error.field, { message: error.message }, { shouldFocus: true });
    }
  });

  return (
    <Row flexWrap="wrap" columnGap="3">
      <Button icon={ListChecks} loading={check.running} onClick={() => check.run()}>
        <Trans>Check permissions</Trans>
      </Button>
      <Text color="muted" textStyle="small">
        <Trans>See what a scan could not read. Nothing is saved.</Trans>
      </Text>
      {result && (
        <Dialog title={t`Permission check`} onClose={() => setResult(undefined)}>
          <CheckResult check={result} />
        </Dialog>
      )}
    </Row>
  );
}
