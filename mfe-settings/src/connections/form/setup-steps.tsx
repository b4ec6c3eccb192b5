import { useLingui } from '@lingui/react/macro';
import { Card, Command, Text } from '@zorko/shared/kit';
import { Steps } from '@zorko/shared/kit/form';
import type { ReactNode } from 'react';
import type { SetupStep } from '../providers/provider';

export interface SetupStepsProps {
  steps: SetupStep[];
  title?: string;
  description?: string;
  /** What is typed into the form that the steps stand beside. */
  values?: Record<string, string>;
}

export function SetupSteps({ steps, title, description, values = {} }: SetupStepsProps): ReactNode {
  const { t } = useLingui();
  return (
    <Card
      title={title ?? t`How to give read-only access`}
      description={description ?? t`These steps grant only what a scan needs.`}
      p="5"
      gap="4"
    >
      <Steps css={{ '& pre': { maxH: '11.25rem' }, '& code span span': { whiteSpace: 'pre' } }}>
        {steps.map(({ text, copy }) => (
          <li key={text.id}>
            <Text>{t(text)}</Text>
            {copy && (
              <Command
                label={t(copy.label)}
                text={typeof copy.text === 'string' ? copy.text : copy.text(values)}
              />
            )}
          </li>
        ))}
      </Steps>
    </Card>
  );
}
