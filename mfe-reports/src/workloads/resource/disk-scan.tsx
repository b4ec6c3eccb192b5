import { Trans, useLingui } from '@lingui/react/macro';
import { ApiError, call, reloadReadings, useAction, useCall, useCan } from '@zorko/shared';
import { getDiskScan, queueDiskScan, type AgentStatus } from '@zorko/shared/contract/agents';
import { Button, ButtonLink, Notice, ReadFailure, Text, TimeAgo } from '@zorko/shared/kit';
import { paths } from '@zorko/shared/paths';
import { HardDrive } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';

function isUnderWay(agent: AgentStatus | null | undefined): boolean {
  return ['queued', 'running'].includes(agent?.scan.state ?? '');
}

function ScanState({ scan: { state, since } }: AgentStatus): ReactNode {
  const when = since !== null && <TimeAgo moment={since} />;
  if (state === 'queued') {
    return (
      <Trans>
        A disk scan was queued {when}. The agent takes it at its next check-in. Allow 20 minutes to
        2 hours for the results.
      </Trans>
    );
  }
  if (state === 'running') return <Trans>The agent is scanning the disk. It began {when}.</Trans>;
  if (state === 'failed') return <Trans>The last disk scan failed {when}.</Trans>;
  if (state === 'done') return <Trans>The agent scanned the disk {when}.</Trans>;
  return <Trans>The agent has not scanned the disk yet.</Trans>;
}

function NoAgent(): ReactNode {
  const { t } = useLingui();
  const install = useCan('connections.manage') && (
    <ButtonLink to={paths.agents({ tab: 'host' })}>{t`Install an agent`}</ButtonLink>
  );
  return (
    <Notice action={install}>{t`This VM has no agent, so its disk is not scanned daily.`}</Notice>
  );
}

/** A VM's agent: whether it is alive, the state of its scan, and a way to ask for one. */
export function DiskScan({ resourceId }: { resourceId: string }): ReactNode {
  const { t } = useLingui();
  const mayQueue = useCan('scans.run');
  const reading = useCall(
    getDiskScan,
    { resourceId },
    { pollEvery: (data) => (isUnderWay(data?.agent) ? 3000 : 60_000) },
  );
  const queue = useAction(async () => {
    await call(queueDiskScan, { resourceId });
    await reading.reload();
  });
  const agent = reading.data?.agent;
  const underWay = isUnderWay(agent);
  const wasUnderWay = useRef(false);
  useEffect(() => {
    if (wasUnderWay.current && !underWay) void reloadReadings();
    wasUnderWay.current = underWay;
  }, [underWay]);

  if (agent === undefined) {
    // A VM that has been deleted has no agent to speak of.
    const isGone = reading.error instanceof ApiError && reading.error.status === 404;
    return reading.error && !isGone ? (
      <ReadFailure error={reading.error} onRetry={reading.reload} />
    ) : null;
  }
  if (agent === null) return <NoAgent />;
  const { silent, lastSeenAt, scan } = agent;
  const action = mayQueue && !underWay && (
    <Button icon={HardDrive} loading={queue.running} onClick={() => void queue.run()}>
      {t`Queue a disk scan`}
    </Button>
  );
  return (
    <Notice
      role="status"
      tone={silent || scan.problems.length > 0 ? 'warning' : 'info'}
      action={action}
    >
      {silent && (
        <Text fontWeight="medium">
          <Trans>
            The agent is silent: it last checked in <TimeAgo moment={lastSeenAt} />.
          </Trans>
        </Text>
      )}
      <Text>
        <ScanState {...agent} />
      </Text>
      {scan.problems.map((problem) => (
        <Text key={problem} textStyle="small">
          {problem}
        </Text>
      ))}
    </Notice>
  );
}
