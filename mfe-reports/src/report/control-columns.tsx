import { useLingui } from '@lingui/react/macro';
import { useFormat } from '@zorko/shared';
import { graphql, type ResultOf } from '@zorko/shared/graph';
import { Link, Severity } from '@zorko/shared/kit';
import type { Column } from '@zorko/shared/kit/table';

export const controlFields = graphql(`
  fragment ControlFields on Control @_unmask {
    id
    name
    riskLevel
    severity
    service: serviceName
    categoryName
  }
`);

export interface ControlRow {
  control: ResultOf<typeof controlFields>;
  count: number;
}

/** The columns of a table in which a row is a control, and leads to the list that it counts. */
export function useControlColumns(
  countHeader: string,
  listOf: (controlId: string) => string,
): Column<ControlRow>[] {
  const { t } = useLingui();
  const format = useFormat();
  return [
    {
      id: 'severity',
      header: t`Severity`,
      cell: ({ control }) => <Severity level={control.riskLevel} />,
      sortBy: ({ control }) => control.severity,
      descendingFirst: true,
      width: 144,
      markOnPhone: true,
    },
    {
      id: 'control',
      header: t`Control`,
      cell: ({ control }) => (
        <Link data-row-link look="plain" to={listOf(control.id)}>
          {control.name}
        </Link>
      ),
      sortBy: ({ control }) => control.name,
      minWidth: 280,
      wrap: true,
    },
    {
      id: 'service',
      header: t`Service`,
      cell: ({ control }) => control.service,
      sortBy: ({ control }) => control.service,
      width: 184,
    },
    {
      id: 'category',
      header: t`Category`,
      cell: ({ control }) => control.categoryName,
      sortBy: ({ control }) => control.categoryName,
      width: 184,
    },
    {
      id: 'count',
      header: countHeader,
      cell: ({ count }) => format.number(count),
      sortBy: ({ count }) => count,
      descendingFirst: true,
      width: 120,
      align: 'end',
    },
  ];
}
