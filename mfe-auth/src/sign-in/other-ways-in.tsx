import { Trans } from '@lingui/react/macro';
import { useQueryState } from '@zorko/shared';
import { Box, ButtonLink, Link, Row, Stack, Text } from '@zorko/shared/kit';
import { localPath, paths } from '@zorko/shared/paths';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSite } from '../public/use-site';

export function OtherWaysIn(): ReactNode {
  const next = localPath(useQueryState().query.get('next'));
  const site = useSite();
  return (
    <Stack gap="4" mt="4">
      <Row gap="3" color="muted" textStyle="small">
        <Box flex="1" borderTopWidth="1px" />
        <Trans>or</Trans>
        <Box flex="1" borderTopWidth="1px" />
      </Row>
      <ButtonLink to={paths.singleSignOn({ next })} icon={KeyRound} h="9">
        <Trans>Use single sign-on</Trans>
      </ButtonLink>
      <Text
        color="muted"
        textAlign="center"
        pt="1"
        visibility={site.loading ? 'hidden' : undefined}
      >
        <Trans>No account yet?</Trans>{' '}
        <Link to={paths.register()} look="inline">
          {site.data?.registrationOpen ? <Trans>Register</Trans> : <Trans>Ask for access</Trans>}
        </Link>
      </Text>
    </Stack>
  );
}
