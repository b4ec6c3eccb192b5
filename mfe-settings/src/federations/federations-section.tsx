import { Trans, useLingui } from '@lingui/react/macro';
import { useCall, useCan } from '@zorko/shared';
import { listFederations } from '@zorko/shared/contract/federations';
import { Blank, ButtonLink, chakra, Row, Stack, Text } from '@zorko/shared/kit';
import { DataTable, useTableState } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { KeyRound, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useColumns } from './columns';

/** The organisation's federations. Administrators see them, and only owners change them. */
export function FederationsSection(): ReactNode {
  const { t } = useLingui();
  const canManage = useCan('federations.manage');
  const federations = useCall(listFederations, {}, { allProjects: true });
  const columns = useColumns(canManage);
  const table = useTableState({
    nested: 'federations',
    sort: { column: 'name', descending: false },
  });
  return (
    <Stack as="section" aria-label={t`Federations`} gap="3" mt="4">
      <Row justifyContent="space-between" flexWrap="wrap" columnGap="6" rowGap="3">
        <Stack flex="1 1 18rem">
          <chakra.h2 fontSize="1rem" lineHeight="1.5rem" fontWeight="semibold">
            <Trans>Federations</Trans>
          </chakra.h2>
          <Text color="muted">
            <Trans>Single sign-on with your company’s accounts, by SAML or OpenID Connect.</Trans>
          </Text>
        </Stack>
        {canManage && (
          <ButtonLink to={paths.addFederation()} icon={Plus}>
            <Trans>Add a federation</Trans>
          </ButtonLink>
        )}
      </Row>
      <DataTable
        label={t`Identity providers`}
        reading={federations}
        select={(all) => all}
        itemId={(federation) => federation.id}
        columns={columns}
        state={table}
        empty={
          <Blank icon={KeyRound} title={t`No federations yet`}>
            {canManage
              ? t`Add your identity provider, then invite people as federated users. They will need no password for Zorko.`
              : t`Only an owner of the organisation can add one.`}
          </Blank>
        }
      />
    </Stack>
  );
}
