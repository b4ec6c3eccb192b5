import { Trans, useLingui } from '@lingui/react/macro';
import { call, type Reading } from '@zorko/shared';
import { removeAgent, type Agent } from '@zorko/shared/contract/agents';
import { Badge, Blank, Link, Row, Stack, Text, TimeAgo } from '@zorko/shared/kit';
import { DataTable, useTableState, type Column } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { RadioTower } from 'lucide-react';
import type { ReactNode } from 'react';
import { RemoveButton } from '../remove-button';
import type { Fleet } from './coverage-figures';

function ScanCell({ scan: { state, since, problems } }: Agent): ReactNode {
  const { t } = useLingui();
  const badges: Record<string, ReactNode> = {
    queued: <Badge tone="accent">{t`Queued`}</Badge>,
    running: <Badge tone="accent">{t`Scanning now`}</Badge>,
    failed: <Badge tone="danger">{t`Scan failed`}</Badge>,
    done: problems.length > 0 && <Badge tone="warning">{t`Partly checked`}</Badge>,
  };
  if (since === null) return <Text color="muted">{t`Not scanned yet`}</Text>;
  return (
    <Stack gap="1" py="1">
      <Row flexWrap="wrap">
        <TimeAgo moment={since} />
        {badges[state]}
      </Row>
      {problems.map((problem) => (
        <Text key={problem} color="muted" textStyle="small">
          {problem}
        </Text>
      ))}
    </Stack>
  );
}

function useColumns(reload: () => Promise<unknown>): Column<Agent>[] {
  const { t } = useLingui();
  async function remove(id: string): Promise<void> {
    await call(removeAgent, { id }, { projectId: null });
    await reload();
  }
  return [
    {
      id: 'name',
      header: t`Agent`,
      wrap: true,
      width: 220,
      sortBy: ({ name }) => name,
      cell: ({ name, resourceId, projectId, connectionName, version, silent }) => (
        <Stack alignItems="start">
          {resourceId ? (
            <Link to={paths.resource(resourceId, { project: projectId, tab: 'workload' })}>
              {name}
            </Link>
          ) : (
            <Text fontWeight="medium">{name}</Text>
          )}
          <Text color="muted" textStyle="small">
            {connectionName} · {version}
          </Text>
          {silent && <Badge tone="danger">{t`Silent`}</Badge>}
        </Stack>
      ),
    },
    {
      id: 'seen',
      header: t`Last check-in`,
      width: 160,
      wrap: true,
      sortBy: ({ lastSeenAt }) => lastSeenAt,
      cell: ({ lastSeenAt }) => <TimeAgo moment={lastSeenAt} />,
    },
    {
      id: 'scan',
      header: t`Last scan`,
      wrap: true,
      minWidth: 440,
      sortBy: ({ scan }) => scan.since ?? 0,
      cell: (agent) => <ScanCell {...agent} />,
    },
    {
      id: 'actions',
      header: t`Actions`,
      hideHeader: true,
      width: 120,
      align: 'end',
      cell: ({ id, name, silent }) =>
        silent && (
          <RemoveButton
            action={t`Forget`}
            label={t`Forget ${name}`}
            question={t`Forget the agent “${name}”?`}
            onConfirm={() => remove(id)}
          >
            <Trans>Its results stay. It comes back to the list if it checks in again.</Trans>
          </RemoveButton>
        ),
    },
  ];
}

/** Those that have been silent longest come first. */
export function AgentsTable({ fleet }: { fleet: Reading<Fleet> }): ReactNode {
  const { t } = useLingui();
  const table = useTableState({ sort: { column: 'seen', descending: false } });
  return (
    <DataTable
      label={t`Agents`}
      reading={fleet}
      select={({ agents }) => agents}
      itemId={({ id }) => id}
      columns={useColumns(fleet.reload)}
      state={table}
      empty={
        <Blank icon={RadioTower} title={t`No agent has checked in`}>
          <Trans>Add one and run its commands on a host. It appears here within a minute.</Trans>
        </Blank>
      }
    />
  );
}
