import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { useFormat } from '@zorko/shared';
import { graphql, query, type ResultOf } from '@zorko/shared/graph';
import {
  Badge,
  Blank,
  chakra,
  Facts,
  FigureCard,
  Grid,
  Hidden,
  Link,
  Row,
  SeverityMark,
  severityName,
  Stack,
} from '@zorko/shared/kit';
import { DataTable, type Column } from '@zorko/shared/kit/table';
import { paths, withQuery } from '@zorko/shared/paths';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Detail, Saving } from '../list/saving';
import { LargeTotal, moneyFields, Unpriced } from '../totals';
import { usePagedReading } from '../use-paged-reading';
import { useProjectQuery } from '../use-project-query';

const idleQuery = graphql(
  `
    query IdleAndExposed($page: Int, $pageSize: Int) {
      idleAndExposed(page: $page, pageSize: $pageSize) {
        economy {
          ...MoneyFields
        }
        count
        unpriced
        exposed
        findingCount
        items {
          id
          isExposed
          findingCount
          findings {
            id
            riskLevel
            name
            packageName
          }
          advice {
            id
            control {
              id
              name
            }
            resource {
              id
              name
            }
            costOptimization {
              basis
              economy {
                ...MoneyFields
              }
            }
          }
        }
      }
    }
  `,
  [moneyFields],
);
type Removable = ResultOf<typeof idleQuery>['idleAndExposed']['items'][number];

export function IdleTab(): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const columns = useColumns();
  const { reading, ...paging } = usePagedReading(
    'idleAndExposed',
    async (part, projectId) => (await query(idleQuery, part, projectId)).idleAndExposed,
  );
  return (
    <>
      {reading.data?.all.count !== 0 && (
        <Grid gridTemplateColumns={{ md: 'repeat(3, 1fr)' }} smDown={{ '& h2': { minH: '0' } }}>
          <FigureCard title={t`Unused and at risk`} reading={reading}>
            {({ all: { count, exposed } }) => ({
              figure: format.number(count),
              note: (
                <Plural
                  value={exposed}
                  one="# is open to the internet"
                  other="# are open to the internet"
                />
              ),
            })}
          </FigureCard>
          <FigureCard title={t`Removing them saves`} reading={reading}>
            {({ all }) => ({
              figure: <LargeTotal totals={all} />,
              note: (
                <Facts>
                  <Trans>a month</Trans>
                  {all.unpriced > 0 && <Unpriced totals={all} />}
                </Facts>
              ),
            })}
          </FigureCard>
          <FigureCard title={t`Findings that would close`} reading={reading}>
            {({ all }) => ({
              figure: format.number(all.findingCount),
              note: <Trans>open security findings on these resources</Trans>,
            })}
          </FigureCard>
        </Grid>
      )}
      <DataTable
        {...paging}
        label={t`Idle and exposed`}
        reading={reading}
        select={({ rows }) => rows}
        itemId={({ id }) => id}
        columns={columns}
        empty={
          <Blank icon={CircleCheck} title={t`Nothing is both unused and at risk`}>
            <Trans>No resource that was found to be unused has an open security finding.</Trans>
          </Blank>
        }
      />
    </>
  );
}

function useColumns(): Column<Removable>[] {
  const { t } = useLingui();
  const inProject = useProjectQuery();
  return [
    {
      id: 'resource',
      header: t`Resource`,
      minWidth: 180,
      wrap: true,
      cell: ({ advice, isExposed }) =>
        advice && (
          <>
            <Row flexWrap="wrap" rowGap="0">
              <Link to={paths.costAdvice(advice.id, inProject)} look="quiet" fontWeight="medium">
                {advice.resource.name}
              </Link>
              {isExposed && <Badge tone="danger">{t`Open to the internet`}</Badge>}
            </Row>
            <Detail>{advice.control.name}</Detail>
          </>
        ),
    },
    {
      id: 'economy',
      header: t`Monthly saving`,
      width: 160,
      besideOnPhone: true,
      align: 'end',
      cell: ({ advice }) =>
        advice?.costOptimization && (
          <Saving advice={{ ...advice.costOptimization, counted: true }} />
        ),
    },
    {
      id: 'findings',
      header: t`Findings that would close`,
      width: 560,
      wrap: true,
      cell: (row) => <Findings {...row} />,
    },
  ];
}

function Findings({ id: resourceId, findings, findingCount }: Removable): ReactNode {
  const { i18n } = useLingui();
  const inProject = useProjectQuery();
  const more = findingCount - findings.length;
  return (
    <Stack as="ul" gap="1">
      {findings.map(({ id, riskLevel, name, packageName }) => (
        <Row as="li" key={id} title={i18n._(severityName(riskLevel))}>
          <SeverityMark level={riskLevel} />
          <Link to={withQuery(paths.finding('all', id), inProject)} look="quiet">
            <Hidden>{i18n._(severityName(riskLevel))}: </Hidden>
            {name}
            {packageName && <chakra.span color="muted"> · {packageName}</chakra.span>}
          </Link>
        </Row>
      ))}
      {more > 0 && (
        <chakra.li ps="26px">
          <Link to={paths.resource(resourceId, { ...inProject, tab: 'findings' })}>
            <Plural value={more} one="and # more" other="and # more" />
          </Link>
        </chakra.li>
      )}
    </Stack>
  );
}
