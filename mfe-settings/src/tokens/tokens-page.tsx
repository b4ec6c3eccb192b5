import { Trans, useLingui } from '@lingui/react/macro';
import { useCall } from '@zorko/shared';
import { listAppTokens } from '@zorko/shared/contract/tokens';
import { Blank, Button, Page } from '@zorko/shared/kit';
import { DataTable, useTableState } from '@zorko/shared/kit/table';
import { KeyRound, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useColumns } from './columns';
import { NewTokenCard, type NewToken } from './new-token-card';
import { TokenDialog } from './token-dialog';
import { UsageCard } from './usage-card';

export default function TokensPage(): ReactNode {
  const { t } = useLingui();
  const tokens = useCall(listAppTokens, {}, { allProjects: true });
  const table = useTableState({ sort: { column: 'created', descending: true } });
  const [creating, setCreating] = useState(false);
  const [created, setCreated] = useState<NewToken>();
  const columns = useColumns(async (id) => {
    if (id === created?.id) setCreated(undefined);
    await tokens.reload();
  });

  function show(token: NewToken): void {
    setCreating(false);
    setCreated(token);
    void tokens.reload();
  }

  return (
    <Page
      title={t`API tokens`}
      description={t`A token lets a script act as you, and never with more rights than you have.`}
      actions={
        <Button
          look="primary"
          icon={Plus}
          disabledReason={created && t`Save the new token first`}
          onClick={() => setCreating(true)}
        >
          <Trans>Create a token</Trans>
        </Button>
      }
    >
      {created && <NewTokenCard created={created} onDone={() => setCreated(undefined)} />}
      <DataTable
        label={t`API tokens`}
        reading={tokens}
        select={(all) => all}
        itemId={({ id }) => id}
        columns={columns}
        state={table}
        empty={
          <Blank icon={KeyRound} title={t`You have no tokens`}>
            <Trans>
              Create one for each script or pipeline, so that each can be revoked alone.
            </Trans>
          </Blank>
        }
      />
      <UsageCard />
      {creating && <TokenDialog onCreated={show} onClose={() => setCreating(false)} />}
    </Page>
  );
}
