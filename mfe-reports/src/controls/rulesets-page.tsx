import { Trans, useLingui } from '@lingui/react/macro';
import { call, reloadReadings, toast, useCall, useFormat, useProjects } from '@zorko/shared';
import type { AnswerOf } from '@zorko/shared/contract/call';
import { listRulesets } from '@zorko/shared/contract/projects';
import { removeRuleset } from '@zorko/shared/contract/rulesets';
import { Badge, ButtonLink, IconButton, Link, Page, Row, Text } from '@zorko/shared/kit';
import { Confirmation, Menu, MenuItem, MenuSeparator } from '@zorko/shared/kit/overlay';
import { DataTable, useTableState, type Column } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { Ellipsis, Pencil, Plus, Trash2 } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';

export type Rulesets = AnswerOf<typeof listRulesets>;
export type Ruleset = Rulesets['rulesets'][number];

export default function RulesetsPage(): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const reading = useCall(listRulesets, {}, { allProjects: true });
  const table = useTableState();
  const projects = useProjects();
  const usersOf = (id: string): typeof projects => projects.filter(({ ruleset }) => ruleset === id);
  const sizeOf = (id: string): number =>
    reading.data?.controls.filter(({ rulesets }) => rulesets.includes(id)).length ?? 0;

  const columns: Column<Ruleset>[] = [
    {
      id: 'name',
      header: t`Ruleset`,
      cell: ({ id, name, custom }) =>
        custom ? (
          <Link data-row-link look="plain" to={paths.editRuleset(id)} title={name}>
            {name}
          </Link>
        ) : (
          <Row>
            {name}
            <Badge>
              <Trans>Built-in</Trans>
            </Badge>
          </Row>
        ),
      minWidth: 240,
    },
    {
      id: 'description',
      header: t`Description`,
      cell: ({ description }) => <Text color="muted">{description}</Text>,
      minWidth: 260,
      wrap: true,
    },
    {
      id: 'controls',
      header: t`Controls`,
      cell: ({ id }) => format.number(sizeOf(id)),
      width: 110,
      align: 'end',
    },
    {
      id: 'projects',
      header: t`Used by projects`,
      cell: ({ id }) =>
        usersOf(id).map(({ projectId, name }, index) => (
          <Fragment key={projectId}>
            {index > 0 && ', '}
            <Link look="quiet" to={paths.editProject(projectId)}>
              {name}
            </Link>
          </Fragment>
        )),
      minWidth: 200,
      wrap: true,
    },
    {
      id: 'actions',
      header: t`Actions`,
      hideHeader: true,
      cell: (ruleset) =>
        ruleset.custom && <Actions ruleset={ruleset} isUsed={usersOf(ruleset.id).length > 0} />,
      width: 56,
      align: 'end',
    },
  ];
  return (
    <Page
      title={t`Rulesets`}
      trail={[{ title: t`Controls`, to: paths.controls() }]}
      description={
        <Trans>
          A ruleset decides which controls a project shows and scores. Choose it in the{' '}
          <Link look="inline" to={paths.projects()}>
            project’s settings
          </Link>
          .
        </Trans>
      }
      actions={
        <ButtonLink to={paths.addRuleset()} look="primary" icon={Plus}>
          <Trans>Create a ruleset</Trans>
        </ButtonLink>
      }
    >
      <DataTable
        label={t`Rulesets`}
        reading={reading}
        select={({ rulesets }) => rulesets}
        itemId={({ id }) => id}
        columns={columns}
        state={table}
        empty={null}
      />
    </Page>
  );
}

function Actions({
  ruleset: { id, name },
  isUsed,
}: {
  ruleset: Ruleset;
  isUsed: boolean;
}): ReactNode {
  const { t } = useLingui();
  const [deleting, setDeleting] = useState(false);

  async function remove(): Promise<void> {
    await call(removeRuleset, { rulesetId: id });
    toast.success(t`The ruleset “${name}” is deleted`);
    await reloadReadings();
  }

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={t`Actions for ${name}`} />}>
        <MenuItem icon={Pencil} to={paths.editRuleset(id)}>
          <Trans>Edit</Trans>
        </MenuItem>
        <MenuSeparator />
        <MenuItem
          icon={Trash2}
          danger
          onSelect={() => setDeleting(true)}
          disabledReason={isUsed ? t`A project uses it` : undefined}
        >
          <Trans>Delete</Trans>
        </MenuItem>
      </Menu>
      {deleting && (
        <Confirmation
          title={t`Delete the ruleset “${name}”?`}
          confirmLabel={t`Delete`}
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        >
          <Trans>Its controls and their findings stay.</Trans>
        </Confirmation>
      )}
    </>
  );
}
