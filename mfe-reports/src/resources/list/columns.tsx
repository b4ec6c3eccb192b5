import { Trans, useLingui } from '@lingui/react/macro';
import { Badge, Row, Stack, Text } from '@zorko/shared/kit';
import type { Column } from '@zorko/shared/kit/table';
import type { ReactNode } from 'react';
import { folderOrNamespace, useFolderLabel } from '../../use-folder-label';
import { NotableAccess } from '../access';
import { ResourceLink } from '../resource-link';
import { ResultSummary } from '../result-summary';
import type { ResourceRow } from './resources-query';

const cut = (text: string | null): ReactNode => text && <span title={text}>{text}</span>;

/** `hasNamespaces` puts the namespace where a cloud's list has the region. */
export function useResourceColumns(hasNamespaces: boolean): Column<ResourceRow>[] {
  const { t } = useLingui();
  const folder = useFolderLabel();
  const isEither = !hasNamespaces && folder === folderOrNamespace;
  return [
    {
      id: 'name',
      header: t`Resource`,
      cell: (resource) => <Name resource={resource} />,
      sortBy: 'server',
      minWidth: 220,
      choice: 'always',
    },
    {
      id: 'type',
      header: t`Type`,
      cell: ({ typeName }) => cut(typeName),
      sortBy: 'server',
      width: 180,
    },
    {
      id: 'account',
      header: t`Account`,
      cell: ({ cloudName }) => cut(cloudName),
      sortBy: 'server',
      width: 172,
    },
    {
      id: 'region',
      header: t`Region`,
      cell: ({ region }) => cut(region),
      sortBy: 'server',
      width: 120,
      choice: hasNamespaces ? 'hidden' : undefined,
    },
    {
      id: 'namespace',
      header: hasNamespaces ? t`Namespace` : t(folder),
      cell: ({ namespace }) => cut(namespace),
      sortBy: 'server',
      width: isEither ? 248 : 160,
      choice: hasNamespaces ? undefined : 'hidden',
    },
    {
      id: 'access',
      header: t`Access`,
      cell: (resource) => (
        <Stack alignItems="start" gap="1px" my="-1">
          <NotableAccess {...resource} />
        </Stack>
      ),
      width: 216,
    },
    {
      id: 'results',
      header: t`Findings`,
      cell: ({ results }) => <ResultSummary {...results} />,
      width: 196,
    },
  ];
}

function Name({ resource }: { resource: ResourceRow }): ReactNode {
  const { name, nativeId, gap } = resource;
  return (
    <>
      <Row>
        <Text truncate>
          <ResourceLink resource={resource} />
        </Text>
        {gap && (
          <Badge title={gap.text}>
            <Trans>out of date</Trans>
          </Badge>
        )}
      </Row>
      {nativeId !== name && (
        <Text color="muted" textStyle="small" title={nativeId} truncate>
          {nativeId}
        </Text>
      )}
    </>
  );
}
