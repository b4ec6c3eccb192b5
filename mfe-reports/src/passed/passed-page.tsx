import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { useProject, useQueryState } from '@zorko/shared';
import { graphql, useGraph } from '@zorko/shared/graph';
import { Blank, Facts, Page } from '@zorko/shared/kit';
import { DataTable, useTableState } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { controlFields, useControlColumns } from '../report/control-columns';
import { PassingResources } from './passing-resources';

const passedQuery = graphql(
  `
    query Passed {
      summary {
        passed
        byControl {
          passed
          control {
            ...ControlFields
          }
        }
      }
    }
  `,
  [controlFields],
);

/** The list behind the number of passes: controls, and then the resources that pass one. */
export default function PassedPage(): ReactNode {
  const controlId = useQueryState().query.get('control');
  return controlId ? <PassingResources controlId={controlId} /> : <PassedControls />;
}

function PassedControls(): ReactNode {
  const { t } = useLingui();
  const project = useProject()?.projectId;
  const reading = useGraph(passedQuery, {});
  const table = useTableState({ sort: { column: 'severity', descending: true } });
  const columns = useControlColumns(t`Passed`, (control) =>
    paths.passedChecks({ project, control }),
  );
  const passed = reading.data?.summary.passed;
  return (
    <Page
      title={t`Passed checks`}
      trail={[{ title: t`Dashboard`, to: paths.dashboard({ project }) }]}
      description={
        passed === undefined ? (
          '\u00a0'
        ) : (
          <Facts>
            <Plural value={passed} one="# passed" other="# passed" />
            <Trans>each row names a problem that these resources do not have</Trans>
          </Facts>
        )
      }
    >
      <DataTable
        label={t`Passed checks`}
        reading={reading}
        select={({ summary }) =>
          summary.byControl.flatMap(({ control, passed: count }) =>
            count > 0 ? { control, count } : [],
          )
        }
        itemId={({ control }) => control.id}
        columns={columns}
        state={table}
        empty={
          <Blank icon={CircleDashed} title={t`No check has passed`}>
            <Trans>A control is listed here once a scan finds a resource that passes it.</Trans>
          </Blank>
        }
      />
    </Page>
  );
}
