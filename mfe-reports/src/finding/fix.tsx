import { useLingui } from '@lingui/react/macro';
import { Command, Stack, Tabs, Text, type Tab } from '@zorko/shared/kit';
import type { ReactNode } from 'react';
import type { Finding } from './finding-query';

/** The steps come first because they say what to check before a command is safe to run. */
export function Fix({ guide: { text, cli, terraform } }: Pick<Finding, 'guide'>): ReactNode {
  const { t } = useLingui();
  const codeTab = (id: string, title: string, code: string | null): Tab[] =>
    code ? [{ id, title, content: <Command label={title} text={code} /> }] : [];
  const tabs = [...codeTab('cli', 'CLI', cli), ...codeTab('terraform', 'Terraform', terraform)];
  return (
    <Stack gap="2">
      <Text color="muted" whiteSpace="pre-line">
        {text}
      </Text>
      {tabs.length > 0 && <Tabs label={t`Ways to fix`} parameter="fix" look="chips" tabs={tabs} />}
    </Stack>
  );
}
