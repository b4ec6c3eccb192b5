import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { useProject, useReading } from '@zorko/shared';
import { graphql, query, useGraph, type ResultOf } from '@zorko/shared/graph';
import { Blank, Link, Page } from '@zorko/shared/kit';
import {
  DataTable,
  readRows,
  usePosition,
  useTableState,
  type Column,
} from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { placeText } from '../place-text';

const nameQuery = graphql(`
  query ControlName($id: ID!) {
    control(id: $id) {
      name
    }
  }
`);

const passesQuery = graphql(`
  query Passes($controlId: ID!, $page: Int!, $pageSize: Int!) {
    passes(controlId: $controlId, page: $page, pageSize: $pageSize) {
      total
      items {
        id
        name
        typeName
        cloudName
        region
        namespace
      }
    }
  }
`);

type Resource = ResultOf<typeof passesQuery>['passes']['items'][number];

export function PassingResources({ controlId }: { controlId: string }): ReactNode {
  const { t } = useLingui();
  const project = useProject()?.projectId;
  const table = useTableState();
  const { page, pageSize, onScrollTo } = usePosition(table);
  const name = useGraph(nameQuery, { id: controlId }).data?.control?.name;
  const reading = useReading(
    ['passes', controlId, page, pageSize],
    (projectId) =>
      readRows(
        { page, pageSize },
        async (part) => (await query(passesQuery, { controlId, ...part }, projectId)).passes,
      ),
    { keepPrevious: true },
  );
  const total = reading.data?.total;
  const columns: Column<Resource>[] = [
    {
      id: 'resource',
      header: t`Resource`,
      cell: (resource) => (
        <Link
          data-row-link
          look="plain"
          to={paths.resource(resource.id, { project })}
          title={resource.name}
        >
          {resource.name}
        </Link>
      ),
    },
    { id: 'type', header: t`Resource type`, cell: ({ typeName }) => typeName, width: 220 },
    {
      id: 'place',
      header: t`Location`,
      cell: ({ cloudName, namespace, region }) => placeText(cloudName, namespace, region),
    },
  ];
  return (
    <Page
      title={t`Resources that pass`}
      trail={[{ title: t`Passed checks`, to: paths.passedChecks({ project }) }]}
      description={
        name && total !== undefined ? (
          <Plural
            value={total}
            one={`# resource does not have the problem “${name}”`}
            other={`# resources do not have the problem “${name}”`}
          />
        ) : (
          '\u00a0'
        )
      }
    >
      <DataTable
        label={t`Resources that pass`}
        reading={reading}
        select={(rows) => rows}
        itemId={({ id }) => id}
        columns={columns}
        state={table}
        onScrollTo={onScrollTo}
        empty={
          <Blank icon={CircleDashed} title={t`No resource passes this control`}>
            <Trans>
              Each one fails it or was not checked, or the project has none that it applies to.
            </Trans>
          </Blank>
        }
      />
    </Page>
  );
}
