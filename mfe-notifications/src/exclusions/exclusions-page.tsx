import { Trans, useLingui } from '@lingui/react/macro';
import { useCall, useCan, useQueryState } from '@zorko/shared';
import { listExclusions, type Exclusion } from '@zorko/shared/contract/exclusions';
import { Blank, ButtonLink, Page } from '@zorko/shared/kit';
import {
  ChoiceFilter,
  DataTable,
  FilterBar,
  SearchFilter,
  useTableState,
} from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { EyeOff, Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useColumns } from './columns';
import { rowsOf } from './form-values';

function statusOf({ expired, matchesNothing }: Exclusion): string {
  if (expired) return 'expired';
  return matchesNothing ? 'idle' : 'inForce';
}

function wordsOf(exclusion: Exclusion): string {
  const { description, createdBy, ruleName, resourceName, accountName } = exclusion;
  const places = [exclusion.cloudName, exclusion.folderName, exclusion.clusterName];
  const values = rowsOf(exclusion).flatMap(({ key, value }) => [key, value]);
  const words = [description, createdBy, ruleName, resourceName, accountName, ...places, ...values];
  return words.join('\n').toLowerCase();
}

export default function ExclusionsPage(): ReactNode {
  const { t } = useLingui();
  const exclusions = useCall(listExclusions, {}, { pollEvery: () => 60_000 });
  const table = useTableState();
  const columns = useColumns();
  const { query, change } = useQueryState();
  const [search, status] = [query.get('search') ?? '', query.get('status') ?? ''];
  const isShown = (exclusion: Exclusion): boolean =>
    (!status || statusOf(exclusion) === status) &&
    wordsOf(exclusion).includes(search.toLowerCase());
  const hasAny = Boolean(exclusions.data?.length);

  return (
    <Page
      title={t`Exclusions`}
      description={t`Accepted risks and false alarms. Excluded findings stay out of reports, the score, savings and notifications.`}
      actions={
        useCan('exclusions.manage') && (
          <ButtonLink to={paths.addExclusion()} look="primary" icon={Plus}>
            <Trans>Add an exclusion</Trans>
          </ButtonLink>
        )
      }
    >
      {hasAny && (
        <FilterBar resetTo={search || status ? paths.exclusions() : undefined}>
          <SearchFilter
            label={t`Search exclusions`}
            value={search}
            onChange={(value) => change({ search: value, page: undefined })}
          />
          <ChoiceFilter
            label={t`Status`}
            options={[
              { value: '', label: t`All` },
              { value: 'inForce', label: t`In force` },
              { value: 'idle', label: t`Matches nothing` },
              { value: 'expired', label: t`Expired` },
            ]}
            value={status}
            onChange={(value) => change({ status: value, page: undefined })}
          />
        </FilterBar>
      )}
      <DataTable
        label={t`Exclusions`}
        reading={exclusions}
        select={(all) => all.filter(isShown)}
        itemId={({ exclusionId }) => exclusionId}
        columns={columns}
        state={table}
        empty={
          hasAny ? (
            <Blank icon={SearchX} title={t`No exclusion matches the filters`} />
          ) : (
            <Blank icon={EyeOff} title={t`This project has no exclusions`}>
              <Trans>Open a finding, or tick several in a report, and choose Exclude.</Trans>
            </Blank>
          )
        }
      />
    </Page>
  );
}
