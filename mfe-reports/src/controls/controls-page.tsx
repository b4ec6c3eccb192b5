import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { useCall, useCan, useProject, useQueryState } from '@zorko/shared';
import { listControls, type ListedControl } from '@zorko/shared/contract/controls';
import { Blank, Button, ButtonLink, Page } from '@zorko/shared/kit';
import { DataTable, useTableState } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { Layers, ListChecks, Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCatalogueColumns } from './catalogue-columns';
import { filterControls } from './catalogue-filter';
import { CatalogueFilters, useReset } from './catalogue-filters';
import { ControlPanel } from './control-panel';
import { LicenceNotice, useHasLicence, useWritingBar } from './licence';
import { whilePending } from './results';

/** The table's sort is stable, so this is the order among controls of one severity. */
function mostFailingFirst(a: ListedControl, b: ListedControl): number {
  return (b.results?.open ?? -1) - (a.results?.open ?? -1);
}

export default function ControlsPage(): ReactNode {
  const { t } = useLingui();
  const { query } = useQueryState();
  const reading = useCall(listControls, {}, { pollEvery: whilePending });
  const table = useTableState({ sort: { column: 'severity', descending: true } });
  const columns = useCatalogueColumns(table.pageSize !== 'all');
  const canManage = useCan('controls.manage');
  const hasLicence = useHasLicence();
  const openId = query.get('control') ?? undefined;
  const total = reading.data?.length;
  const hasCustom = reading.data?.some(({ type }) => type === 'usersdef') ?? false;
  return (
    <Page
      title={t`Controls`}
      description={
        total === undefined ? (
          '\u00a0'
        ) : (
          <Plural
            value={total}
            one="# control. Results are for this project"
            other="# controls. Results are for this project"
          />
        )
      }
      actions={
        <>
          {canManage && (
            <ButtonLink to={paths.rulesets()} icon={Layers}>
              <Trans>Rulesets</Trans>
            </ButtonLink>
          )}
          <AddButton />
        </>
      }
    >
      {canManage && hasCustom && !hasLicence && <LicenceNotice />}
      <CatalogueFilters reading={reading} />
      <DataTable
        label={t`Controls`}
        reading={reading}
        select={(controls) => filterControls(controls, query).sort(mostFailingFirst)}
        itemId={({ id }) => id}
        columns={columns}
        state={table}
        currentId={openId}
        empty={<NoControls isFirst={!hasCustom && query.getAll('origin').join() === 'custom'} />}
      />
      {openId && <ControlPanel id={openId} />}
    </Page>
  );
}

function AddButton(): ReactNode {
  const project = useProject()?.projectId;
  const bar = useWritingBar();
  const label = <Trans>Add a control</Trans>;
  return bar ? (
    <Button look="primary" icon={Plus} disabledReason={bar}>
      {label}
    </Button>
  ) : (
    <ButtonLink to={paths.addControl({ project })} look="primary" icon={Plus}>
      {label}
    </ButtonLink>
  );
}

function NoControls({ isFirst }: { isFirst: boolean }): ReactNode {
  const { t } = useLingui();
  const resetTo = useReset();
  if (isFirst) {
    return (
      <Blank icon={ListChecks} title={t`No custom controls yet`} action={<AddButton />}>
        <Trans>Write a rule of your own, or open a built-in control and copy it.</Trans>
      </Blank>
    );
  }
  const reset = resetTo && (
    <ButtonLink to={resetTo}>
      <Trans>Reset the filters</Trans>
    </ButtonLink>
  );
  return <Blank icon={SearchX} title={t`No control matches the filters`} action={reset} />;
}
