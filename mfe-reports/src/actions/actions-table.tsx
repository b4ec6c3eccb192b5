import { Plural, useLingui } from '@lingui/react/macro';
import { useFormat, useProject } from '@zorko/shared';
import { Badge, Box, chakra, Link, Row, Severity, Text } from '@zorko/shared/kit';
import { DataTable, usePosition, useTableState, type Column } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import type { ReactNode } from 'react';
import { mainReasons, type ActionRow } from './action-row';
import { useActions, type ActionFilter } from './actions-query';
import { SavingBadge } from './saving-badge';

const pressing = ['cutsPaths', 'malware', 'publicData', 'knownExploited'];
const mostReasons = 2;

/** On a phone it may take two lines, unless the table counts on rows of one height. */
const Title = chakra('div', {
  base: {
    fontWeight: 'medium',
    truncate: true,
    mdDown: { '&:not([data-long] *)': { whiteSpace: 'normal', lineClamp: 2 } },
  },
});

export function ActionsTable(props: { filter: ActionFilter; empty: ReactNode }): ReactNode {
  const { t } = useLingui();
  const { number } = useFormat();
  const project = useProject()?.projectId;
  const table = useTableState({ sortable: [] });
  const { page, pageSize, onScrollTo } = usePosition(table);
  const actions = useActions(props.filter, { page, pageSize });

  const columns: Column<ActionRow>[] = [
    {
      id: 'severity',
      header: t`Severity`,
      width: 144,
      markOnPhone: true,
      cell: ({ riskLevel }) => <Severity level={riskLevel} />,
    },
    {
      id: 'action',
      header: t`Action`,
      minWidth: 320,
      cell: ({ id, rank, title, summary, place, placeCount }) => (
        <Row gap="2">
          <Text color="muted" minW="5" flexShrink={0} fontVariantNumeric="tabular-nums">
            {number(rank)}
          </Text>
          <Box minW="0">
            <Title>
              <Link data-row-link look="plain" to={paths.action(id, { project })} title={title}>
                {title}
              </Link>
            </Title>
            <Text color="muted" textStyle="small" truncate>
              {summary} ·{' '}
              {placeCount > 1 ? (
                <Plural value={placeCount} one="# place" other="# places" />
              ) : (
                place
              )}
            </Text>
          </Box>
        </Row>
      ),
    },
    {
      id: 'reasons',
      header: t`Why it ranks here`,
      width: 380,
      cell: (action) => <Reasons action={action} />,
    },
    {
      id: 'findings',
      header: t`Findings`,
      width: 100,
      align: 'end',
      cell: ({ id, findingCount }) => (
        <Link look="quiet" to={paths.report('all', { project, action: id })}>
          {number(findingCount)}
        </Link>
      ),
    },
  ];

  return (
    <DataTable
      label={t`Fix first`}
      reading={actions}
      select={(rows) => rows}
      itemId={({ id }) => id}
      columns={columns}
      state={table}
      onScrollTo={onScrollTo}
      empty={props.empty}
    />
  );
}

function Reasons({ action }: { action: ActionRow }): ReactNode {
  const reasons = mainReasons(action);
  const rest = reasons.slice(mostReasons);
  if (reasons.length === 0 && !action.savingText) {
    return (
      <Text color="muted" textStyle="small" truncate>
        {action.reasons.map(({ label }) => label).join(' · ')}
      </Text>
    );
  }
  const more = rest.length;
  return (
    <Row gap="1">
      <SavingBadge amount={action.savingText} />
      {reasons.slice(0, mostReasons).map(({ kind, label }) => (
        <Badge key={kind} tone={pressing.includes(kind) ? 'danger' : 'neutral'}>
          {label}
        </Badge>
      ))}
      {more > 0 && <Badge title={rest.map(({ label }) => label).join(', ')}>+{more}</Badge>}
    </Row>
  );
}
