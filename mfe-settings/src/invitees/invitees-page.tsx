import { Trans, useLingui } from '@lingui/react/macro';
import { useQueryState } from '@zorko/shared';
import { Blank, ButtonLink, Page } from '@zorko/shared/kit';
import { DataTable, useTableState } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { SearchX, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { FederationsSection } from '../federations/federations-section';
import { useColumns } from './columns';
import { useInvitationOutcome } from './invitation-dialog';
import { filterInvitees, InviteeFilters, noFilters } from './invitee-filters';
import { useInvitees } from './use-invitees';

export default function InviteesPage(): ReactNode {
  const { t } = useLingui();
  const invitees = useInvitees();
  const { query, hrefWith } = useQueryState();
  const outcome = useInvitationOutcome();
  const columns = useColumns(outcome.show);
  const table = useTableState({ sort: { column: 'name', descending: false } });
  return (
    <Page
      title={t`Invitees`}
      description={t`Who can sign in, and what each of them sees.`}
      actions={
        <ButtonLink to={paths.addInvitee()} look="primary" icon={UserPlus}>
          <Trans>Invite</Trans>
        </ButtonLink>
      }
    >
      <InviteeFilters invitees={invitees.data} />
      <DataTable
        label={t`Invitees`}
        reading={invitees}
        select={(all) => filterInvitees(all, query)}
        itemId={(invitee) => invitee.inviteeUid}
        columns={columns}
        state={table}
        empty={
          <Blank
            icon={SearchX}
            title={t`Nobody matches the filters`}
            action={<ButtonLink to={hrefWith(noFilters)}>{t`Show everybody`}</ButtonLink>}
          />
        }
      />
      <FederationsSection />
      {outcome.dialog}
    </Page>
  );
}
