import { useLingui } from '@lingui/react/macro';
import { useQueryState } from '@zorko/shared';
import { graphql, useGraph } from '@zorko/shared/graph';
import { ChoiceFilter } from '@zorko/shared/kit/table';
import { useState, type ReactNode } from 'react';
import type { ReportFilter } from '../report/report';
import { readValues } from '../report/report-query';

const namesQuery = graphql(`
  query StandardNames {
    standards {
      id
      name
      applies
    }
  }
`);

function readChoice(query: URLSearchParams): { standardId?: string; requirementId?: string } {
  const [standardId] = readValues(query, 'standard');
  const [requirementId] = readValues(query, 'requirement');
  return standardId ? { standardId, ...(requirementId && { requirementId }) } : {};
}

function StandardChip(): ReactNode {
  const { t } = useLingui();
  const { query, change } = useQueryState();
  const { standardId = '', requirementId } = readChoice(query);
  const [wasOpened, setOpened] = useState(false);
  const pause = !wasOpened && !standardId;
  const standards = useGraph(namesQuery, {}, { pause }).data?.standards ?? [];
  const options = standards
    .filter(({ id, applies }) => applies || id === standardId)
    .map(({ id, name }) => ({ value: id, label: name }));
  // A link may name a standard that has been deleted, and the filter must still be seen and cleared.
  const isListed = !standardId || options.some(({ value }) => value === standardId);
  if (!isListed) options.push({ value: standardId, label: standardId });
  return (
    <>
      <ChoiceFilter
        label={t`Standard`}
        options={[...options, { value: '', label: t`All` }]}
        value={standardId}
        onOpen={() => setOpened(true)}
        onChange={(standard) => change({ standard, requirement: undefined, page: undefined })}
      />
      {requirementId && (
        <ChoiceFilter
          label={t`Requirement`}
          options={[
            { value: requirementId, label: requirementId },
            { value: '', label: t`All` },
          ]}
          value={requirementId}
          onChange={(requirement) => change({ requirement, page: undefined })}
        />
      )}
    </>
  );
}

export const byStandard: ReportFilter = {
  parameter: 'standard',
  read: readChoice,
  Chip: StandardChip,
  isRare: true,
};
