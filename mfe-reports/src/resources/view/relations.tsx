import { Trans, useLingui } from '@lingui/react/macro';
import { useReading, type Reading } from '@zorko/shared';
import { graphql, query } from '@zorko/shared/graph';
import { Blank, chakra, Surface } from '@zorko/shared/kit';
import {
  DataTable,
  readRows,
  usePosition,
  useTableState,
  type Column,
} from '@zorko/shared/kit/table';
import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { ResourceLink } from '../resource-link';
import { ResultSummary } from '../result-summary';
import { relationNames } from './relation-names';
import type { Relation, Resource } from './resource-query';

const incomingQuery = graphql(`
  query IncomingRelations($id: ID!, $page: Int!, $pageSize: Int!) {
    resource(id: $id) {
      incomingRelations(page: $page, pageSize: $pageSize) {
        total
        items {
          kind
          resource {
            id
            name
            typeName
            results {
              open
              unknown
              excluded
              passed
              riskLevel
            }
          }
        }
      }
    }
  }
`);

const idOf = ({ kind, resource }: Relation): string => `${kind} ${resource.id}`;

export function Relations({ resource }: { resource: Resource }): ReactNode {
  const { t } = useLingui();
  const { id, relations, incomingRelations } = resource;
  if (relations.length + incomingRelations.total === 0) {
    return (
      <Surface>
        <Blank icon={Unlink} title={t`No relations were found`}>
          <Trans>Only relations to resources of this project are shown.</Trans>
        </Blank>
      </Surface>
    );
  }
  return (
    <>
      {relations.length > 0 && <Outgoing relations={relations} />}
      {incomingRelations.total > 0 && <Incoming id={id} />}
    </>
  );
}

const Heading = chakra('h2', { base: { fontWeight: 'semibold', mb: '-2' } });

function Outgoing({ relations }: { relations: Relation[] }): ReactNode {
  const { t } = useLingui();
  const reading: Reading<Relation[]> = {
    data: relations,
    error: undefined,
    loading: false,
    reload: async () => undefined,
  };
  const label = t`What it refers to`;
  return (
    <>
      <Heading>{label}</Heading>
      <DataTable
        label={label}
        reading={reading}
        select={(items) => items}
        itemId={idOf}
        columns={useColumns('from')}
        state={useTableState({ nested: 'outgoing' })}
        empty={null}
      />
    </>
  );
}

function Incoming({ id }: { id: string }): ReactNode {
  const { t } = useLingui();
  const table = useTableState({ nested: 'incoming' });
  const { onScrollTo, ...position } = usePosition(table);
  const reading = useReading(
    ['incomingRelations', id, position],
    (projectId) =>
      readRows(position, async (part) => {
        const { resource } = await query(incomingQuery, { id, ...part }, projectId);
        const { total = 0, items = [] } = resource?.incomingRelations ?? {};
        return { total, items: items.map((item) => ({ ...item, id: idOf(item) })) };
      }),
    { keepPrevious: true },
  );
  const label = t`What refers to it`;
  return (
    <>
      <Heading>{label}</Heading>
      <DataTable<Relation, NonNullable<typeof reading.data>>
        label={label}
        reading={reading}
        select={(rows) => rows}
        itemId={idOf}
        columns={useColumns('to')}
        state={table}
        onScrollTo={onScrollTo}
        empty={null}
      />
    </>
  );
}

function useColumns(direction: 'from' | 'to'): Column<Relation>[] {
  const { t } = useLingui();
  const nameOf = ({ kind }: Relation): string =>
    relationNames[kind] ? t(relationNames[kind][direction]) : kind;
  return [
    { id: 'relation', header: t`Relation`, cell: nameOf, width: 176, wrap: true },
    {
      id: 'resource',
      header: t`Resource`,
      cell: ({ resource }) => <ResourceLink resource={resource} />,
    },
    { id: 'type', header: t`Type`, cell: ({ resource }) => resource.typeName, width: 240 },
    {
      id: 'results',
      header: t`Findings`,
      cell: ({ resource }) => <ResultSummary {...resource.results} />,
      width: 196,
    },
  ];
}
