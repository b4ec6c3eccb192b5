import { Trans, useLingui } from '@lingui/react/macro';
import { pageConfig } from '@zorko/shared';
import { Card, Command, Link, Text } from '@zorko/shared/kit';
import type { ReactNode } from 'react';

export function UsageCard(): ReactNode {
  const { t } = useLingui();
  const api = new URL(pageConfig().apiUrl, location.href).href.replace(/\/$/, '');
  const example = `curl -X POST ${api}/listProjects \\\n  -H "Authorization: Bearer $ZORKO_TOKEN"`;
  return (
    <Card
      title={t`Using a token`}
      description={t`Send it as a Bearer header, to the API or to GraphQL.`}
    >
      <Command label={t`Example request`} text={example} />
      <Text color="muted">
        <Trans>
          Changing your password revokes all your tokens. Every call is described in the{' '}
          <Link to={`${api}/openapi.json`} look="inline" external>
            OpenAPI document
          </Link>
          .
        </Trans>
      </Text>
    </Card>
  );
}
