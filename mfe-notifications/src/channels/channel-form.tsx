import { useLingui } from '@lingui/react/macro';
import { call, navigate, reloadReadings, toast } from '@zorko/shared';
import {
  addNotificationChannel,
  newChannelSchema,
  updateNotificationChannel,
  type Channel,
  type NewChannel,
} from '@zorko/shared/contract/channels';
import { Card } from '@zorko/shared/kit';
import { Form, Steps, TextField, useForm } from '@zorko/shared/kit/form';
import { paths } from '@zorko/shared/paths';
import type { ReactNode } from 'react';
import { FormWithAside } from '../form-with-aside';
import type { ChannelKind, ChannelValues } from './kinds/kind';
import { StatusCard } from './status-card';

/** A stored list goes back into a text field as the text that makes it. */
function defaultsOf({ type, defaults }: ChannelKind, saved: Channel | undefined): object {
  const values = Object.entries(defaults).map(([field, blank]) => {
    const value = saved?.settings[field] ?? blank;
    return [field, Array.isArray(value) && typeof blank === 'string' ? value.join(', ') : value];
  });
  return { ...Object.fromEntries(values), type, name: saved?.name ?? '' };
}

export function ChannelForm({ kind, saved }: { kind: ChannelKind; saved?: Channel }): ReactNode {
  const { t } = useLingui();
  const form = useForm<ChannelValues, NewChannel, string>({
    schema: newChannelSchema,
    defaults: defaultsOf(kind, saved),
    async submit(values) {
      const body = { ...values, ...kind.toBody?.(values) };
      const { id } = saved ?? (await call(addNotificationChannel, body));
      if (saved) await call(updateNotificationChannel, { ...body, id });
      await reloadReadings();
      return id;
    },
    onDone(id) {
      toast.success(saved ? t`The channel is saved` : t`The channel is added`);
      if (!saved) navigate(paths.channel(id));
    },
  });

  return (
    <FormWithAside
      aside={
        <>
          {saved && <StatusCard channel={saved} isUnsaved={form.fields.formState.isDirty} />}
          <Card title={t`How to set it up`}>
            <Steps>
              {kind.steps.map((step) => (
                <li key={step.id}>{t(step)}</li>
              ))}
            </Steps>
          </Card>
        </>
      }
    >
      <Form
        form={form}
        submitLabel={saved ? t`Save` : t`Add the channel`}
        cancel={paths.channels()}
      >
        <TextField form={form} name="name" label={t`Name`} autoFocus={!saved} />
        <kind.Fields form={form} saved={saved} />
      </Form>
    </FormWithAside>
  );
}
