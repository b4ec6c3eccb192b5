import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { useCall, useProfile } from '@zorko/shared';
import type { Connection } from '@zorko/shared/contract/connections';
import { getInstallation } from '@zorko/shared/contract/session';
import { Box, ButtonLink, Notice, Row, Text } from '@zorko/shared/kit';
import { paths } from '@zorko/shared/paths';
import type { ReactNode } from 'react';
import { findingsPath, isUnderWay } from '../use-connections';

/** Follows a connection that was just added, and leads on to its results. */
export function FirstScan({ connection }: { connection: Connection }): ReactNode {
  return (
    <Box role="status">
      <Outcome connection={connection} />
    </Box>
  );
}

function Outcome({ connection }: { connection: Connection }): ReactNode {
  const { t } = useLingui();
  const { accId, description: name, provider, state } = connection;
  const count = connection.resources ?? 0;
  const findings = findingsPath(connection);

  if (isUnderWay(connection)) {
    return (
      <Notice p="4">
        <Text fontWeight="semibold">{t`“${name}” is connected and being scanned`}</Text>
        {provider !== 'sample' && (
          <>
            <Trans>A first scan takes minutes, or hours in a large cloud.</Trans>{' '}
          </>
        )}
        <Trans>You can leave this page: the scan goes on without you.</Trans> <MailPromise />
      </Notice>
    );
  }
  if (state === 'error') {
    const edit = <ButtonLink to={paths.editConnection(accId)}>{t`Edit the connection`}</ButtonLink>;
    return (
      <Notice tone="warning" p="4" action={edit}>
        <Text fontWeight="semibold">{t`The scan of “${name}” did not finish`}</Text>
        <Trans>The cause is in the list below. Deal with it, then check again.</Trans>
      </Notice>
    );
  }
  if (!findings) return null;
  const results = (
    <Row flexWrap="wrap">
      <ButtonLink to={findings} look="primary">
        <Trans>Open the findings</Trans>
      </ButtonLink>
      <ButtonLink to={paths.dashboard({ project: `default.${provider}` })}>
        <Trans>Open the dashboard</Trans>
      </ButtonLink>
    </Row>
  );
  return (
    <Notice tone={state === 'partial' ? 'warning' : 'success'} p="4" action={results}>
      <Text fontWeight="semibold">{t`The results for “${name}” are ready`}</Text>
      <Plural value={count} one="Zorko read # resource." other="Zorko read # resources." />{' '}
      {state === 'partial' && <Trans>Some things could not be read: see the warnings below.</Trans>}
    </Notice>
  );
}

function MailPromise(): ReactNode {
  const profile = useProfile();
  const sendsMail = useCall(getInstallation, {}, { allProjects: true }).data?.sendsMail;
  if (!sendsMail || !profile?.maillist) return null;
  const { email } = profile;
  return <Trans>When it ends, a message goes to {email}.</Trans>;
}
