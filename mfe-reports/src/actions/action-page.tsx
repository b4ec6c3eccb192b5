import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { useFormat, useParams, useProject } from '@zorko/shared';
import { useGraph } from '@zorko/shared/graph';
import {
  Blank,
  Button,
  ButtonLink,
  Facts,
  Grid,
  Notice,
  Page,
  PageSkeleton,
  ReadFailure,
  Surface,
} from '@zorko/shared/kit';
import { paths } from '@zorko/shared/paths';
import { List, SearchX, SquareTerminal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FixCommands } from '../report/fix-commands';
import { actionQuery, type Action } from './action-query';
import { OutcomeCard } from './outcome-card';
import { PathsCard } from './paths-card';
import { ReasonsCard } from './reasons-card';
import { ResourcesCard } from './resources-card';
import { StepsCard } from './steps-card';

export default function ActionPage(): ReactNode {
  const { t } = useLingui();
  const { id = '' } = useParams();
  const project = useProject()?.projectId;
  const { data, error, reload } = useGraph(actionQuery, { id });
  const list = paths.actions({ project });
  const frame = { trail: [{ title: t`Fix first`, to: list }] };
  if (!data && !error) return <PageSkeleton />;

  const action = data?.fixAction;
  if (!action) {
    return (
      <Page {...frame} title={t`Action`}>
        <Surface>
          {data ? (
            <Blank
              icon={SearchX}
              title={t`This project has no such action`}
              action={<ButtonLink to={list}>{t`All actions`}</ButtonLink>}
            >
              <Trans>
                Its findings may have been fixed or excluded, or may now be part of another action.
              </Trans>
            </Blank>
          ) : (
            <ReadFailure error={error} onRetry={reload} />
          )}
        </Surface>
      </Page>
    );
  }
  return (
    <Page
      {...frame}
      title={action.title}
      description={<Line action={action} />}
      actions={<Buttons key={id} action={action} />}
    >
      {action.id !== id && (
        <Notice>
          <Trans>
            The upgrade in your link is done, or now needs a newer version. This one is still open
            for the same package.
          </Trans>
        </Notice>
      )}
      <Grid gridTemplateColumns={{ lg: '3fr 2fr' }}>
        <ReasonsCard action={action} />
        <OutcomeCard action={action} />
      </Grid>
      <StepsCard action={action} />
      <PathsCard
        title={t`Attack paths that it cuts`}
        shown={action.cutPaths}
        total={action.cutPathCount}
      />
      <PathsCard
        title={t`Attack paths that it only weakens`}
        shown={action.weakenedPaths}
        total={action.weakenedPathCount}
      />
      <ResourcesCard action={action} />
    </Page>
  );
}

function Line({ action }: { action: Action }): ReactNode {
  const { t } = useLingui();
  const { kindName, place, placeCount } = action;
  const rank = useFormat().number(action.rank);
  return (
    <Facts>
      {t`No. ${rank} in the list`}
      {kindName}
      {placeCount > 1 ? <Plural value={placeCount} one="# place" other="# places" /> : place}
    </Facts>
  );
}

function Buttons({ action: { id, kind } }: { action: Action }): ReactNode {
  const project = useProject()?.projectId;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {kind !== 'upgrade' && kind !== 'saving' && (
        <Button icon={SquareTerminal} onClick={() => setOpen(true)}>
          <Trans>Fix commands</Trans>
        </Button>
      )}
      <ButtonLink look="primary" icon={List} to={paths.report('all', { project, action: id })}>
        <Trans>Open its findings</Trans>
      </ButtonLink>
      {isOpen && <FixCommands filter={{ actionId: id }} onClose={() => setOpen(false)} />}
    </>
  );
}
