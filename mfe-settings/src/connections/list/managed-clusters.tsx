import { Trans, useLingui } from '@lingui/react/macro';
import { useCall } from '@zorko/shared';
import type { Connection } from '@zorko/shared/contract/connections';
import { listManagedClusters, type ManagedCluster } from '@zorko/shared/contract/managed-clusters';
import { ButtonLink, Card, Link, Notice, RetryButton, Row, Stack, Text } from '@zorko/shared/kit';
import { paths } from '@zorko/shared/paths';
import type { ReactNode } from 'react';
import { ProviderIcon } from '../providers/provider-icon';

/** The clusters that scans of the clouds found. Nothing is shown until there is one. */
export function ManagedClusters({ connections }: { connections: Connection[] }): ReactNode {
  const { t } = useLingui();
  const clusters = useCall(listManagedClusters, {}, { allProjects: true });
  if (clusters.error && !clusters.data) {
    return (
      <Notice tone="warning" action={<RetryButton onRetry={clusters.reload} />}>
        <Trans>The list of managed Kubernetes clusters could not be loaded.</Trans>
      </Notice>
    );
  }
  if (!clusters.data?.length) return null;
  return (
    <Card
      title={t`Managed Kubernetes clusters`}
      description={t`A cloud shows only a cluster’s own settings. Connect the cluster to check what runs inside it.`}
    >
      <Stack as="ul" mb="-3">
        {clusters.data.map((cluster) => (
          <Cluster key={cluster.resourceId} cluster={cluster} connections={connections} />
        ))}
      </Stack>
    </Card>
  );
}

function Cluster(props: { cluster: ManagedCluster; connections: Connection[] }): ReactNode {
  const { t } = useLingui();
  const { id, name, provider, resourceId, cloudName, folderName, version, ...links } =
    props.cluster;
  const find = (id: string | null): Connection | undefined =>
    props.connections.find(({ accId }) => accId === id);
  const cloud = find(links.cloudAccId);
  const connectedAs = find(links.accId)?.description;
  return (
    <Row as="li" gap="3" py="3" borderTopWidth="1px" flexWrap="wrap">
      <ProviderIcon code={provider} />
      <Stack flex="1" minW="10rem" overflowWrap="anywhere">
        <Text fontWeight="medium">
          <Link
            to={paths.resource(resourceId, { project: cloud && `default.${cloud.provider}` })}
            look="quiet"
          >
            {name}
          </Link>
        </Text>
        <Text color="muted" textStyle="small">
          {[cloud?.description, cloudName, folderName].filter(Boolean).join(' / ')}
        </Text>
      </Stack>
      {connectedAs ? (
        <Text color="muted">
          {t`Connected as “${connectedAs}”`}
          {version && ` · Kubernetes ${version}`}
        </Text>
      ) : (
        <ButtonLink
          to={paths.addConnection(provider, { clusterId: id, name })}
          aria-label={t`Connect ${name}`}
        >
          <Trans>Connect</Trans>
        </ButtonLink>
      )}
    </Row>
  );
}
