import { Trans } from '@lingui/react/macro';
import type { Connection } from '@zorko/shared/contract/connections';
import { Notice, Surface, Text, TimeAgo } from '@zorko/shared/kit';
import type { ReactNode } from 'react';
import { ConnectionsLink } from './connections-link';
import { ScanProgress } from './scan-progress';
import type { ScanStatus } from './scan-status';

const namesOf = (connections: Connection[]): string =>
  connections.map(({ description }) => description).join(', ');

/** Stands above results, and says when they are old, incomplete or about to change. */
export function ScanNotices({ status }: { status: ScanStatus }): ReactNode {
  const { busy, progress, failed, partial, unscanned } = status;
  const partlyRead = namesOf(partial);
  const notRead = namesOf(unscanned);
  return (
    <>
      {busy && (
        <Surface px="4" py="3" _print={{ display: 'none' }}>
          <ScanProgress progress={progress} />
        </Surface>
      )}
      {failed.length > 0 && (
        <Notice tone="warning" action={<ConnectionsLink />}>
          {failed.map((connection) => (
            <Failure key={connection.accId} connection={connection} />
          ))}
        </Notice>
      )}
      {partial.length > 0 && (
        <Notice tone="warning" action={<ConnectionsLink />}>
          <Trans>
            The last scan could not read everything, so findings may be missing or out of date:{' '}
            {partlyRead}.
          </Trans>
        </Notice>
      )}
      {unscanned.length > 0 && (
        <Notice>
          <Trans>The first scan has not ended, so findings may be missing: {notRead}.</Trans>
        </Notice>
      )}
    </>
  );
}

function Failure({ connection }: { connection: Connection }): ReactNode {
  const { description: name, error, lastCheckTime } = connection;
  const time = lastCheckTime !== null && <TimeAgo moment={lastCheckTime} />;
  return (
    <>
      <Text fontWeight="medium">
        {time ? (
          <Trans>
            The last scan of “{name}” failed. Its results are from the scan that ended {time}.
          </Trans>
        ) : (
          <Trans>The scan of “{name}” failed, so it has no results here.</Trans>
        )}
      </Text>
      <Text>{error}</Text>
    </>
  );
}
