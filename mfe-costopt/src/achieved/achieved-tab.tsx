import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { useFormat } from '@zorko/shared';
import { graphql, query, type ResultOf } from '@zorko/shared/graph';
import {
  Blank,
  BlockBody,
  Card,
  chakra,
  Facts,
  FigureCard,
  Grid,
  Row,
  Skeleton,
  Stack,
  Text,
} from '@zorko/shared/kit';
import { DataTable, type Column } from '@zorko/shared/kit/table';
import { CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { CurrencyBars, CurrencyScales } from '../currency-bars';
import { Detail, Saving } from '../list/saving';
import { LargeTotal, moneyFields, Total, Unpriced } from '../totals';
import { useMonthName } from '../use-month-name';
import { usePagedReading } from '../use-paged-reading';

const achievedQuery = graphql(
  `
    query SavingsAchieved($page: Int, $pageSize: Int) {
      savingsAchieved(page: $page, pageSize: $pageSize) {
        economy {
          ...MoneyFields
        }
        count
        unpriced
        months {
          month
          economy {
            ...MoneyFields
          }
          count
          unpriced
        }
        items {
          id
          resourceName
          cloudName
          outcome
          basis
          achievedAt
          control {
            id
            name
          }
          economy {
            ...MoneyFields
          }
        }
      }
    }
  `,
  [moneyFields],
);
type Achieved = ResultOf<typeof achievedQuery>['savingsAchieved'];

export function AchievedTab(): ReactNode {
  const { t } = useLingui();
  const columns = useColumns();
  const { reading, ...paging } = usePagedReading(
    'savingsAchieved',
    async (part, projectId) => (await query(achievedQuery, part, projectId)).savingsAchieved,
  );
  return (
    <>
      {reading.data?.all.count !== 0 && (
        <Grid gridTemplateColumns={{ md: '1fr 2fr' }} smDown={{ '& h2': { minH: '0' } }}>
          <FigureCard title={t`Savings achieved`} reading={reading}>
            {({ all }) => ({
              figure: <LargeTotal totals={all} />,
              note: (
                <Facts>
                  <Trans>a month</Trans>
                  <Followed count={all.count} />
                  {all.unpriced > 0 && <Unpriced totals={all} />}
                </Facts>
              ),
            })}
          </FigureCard>
          <Card
            title={t`By month`}
            description={t`How much each month’s changes took off the monthly cost`}
          >
            <BlockBody reading={reading} skeleton={<Skeleton h="8" />}>
              {({ all }) => <Months achieved={all} />}
            </BlockBody>
          </Card>
        </Grid>
      )}
      <DataTable
        {...paging}
        label={t`Advice that was followed`}
        reading={reading}
        select={({ rows }) => rows}
        itemId={({ id }) => id}
        columns={columns}
        empty={
          <Blank icon={CircleDashed} title={t`No advice has been followed yet`}>
            <Trans>
              A saving appears here once a scan sees the resource deleted, stopped or made smaller.
              Advice that lapses or is excluded does not count.
            </Trans>
          </Blank>
        }
      />
    </>
  );
}

function Followed({ count }: { count: number }): ReactNode {
  return (
    <Plural value={count} one="# recommendation followed" other="# recommendations followed" />
  );
}

function Months({ achieved }: { achieved: Achieved }): ReactNode {
  const monthName = useMonthName();
  return (
    <Stack gap="3">
      <Stack as="ul" gap="3">
        {achieved.months.map(({ month, ...totals }) => (
          <li key={month}>
            <Row justifyContent="space-between" alignItems="start" gap="3" mb="1.5">
              <Text>
                <Facts>
                  {monthName(month)}
                  <chakra.span color="muted">
                    <Followed count={totals.count} />
                  </chakra.span>
                </Facts>
              </Text>
              <Text textAlign="end">
                <Total totals={totals} />
              </Text>
            </Row>
            <CurrencyBars amounts={totals.economy} whole={achieved.economy} />
          </li>
        ))}
      </Stack>
      <CurrencyScales whole={achieved.economy} />
    </Stack>
  );
}

function useColumns(): Column<Achieved['items'][number]>[] {
  const { t } = useLingui();
  const format = useFormat();
  const outcomes = {
    deleted: t`Deleted`,
    stopped: t`Stopped`,
    reduced: t`Made smaller`,
    archived: t`Moved to colder storage`,
  };
  return [
    {
      id: 'resource',
      header: t`Resource`,
      wrap: true,
      cell: ({ resourceName, cloudName }) => (
        <>
          <chakra.div fontWeight="medium">{resourceName}</chakra.div>
          <Detail>{cloudName}</Detail>
        </>
      ),
    },
    {
      id: 'economy',
      header: t`Monthly saving`,
      width: 160,
      besideOnPhone: true,
      align: 'end',
      cell: (row) => <Saving advice={{ ...row, counted: true }} />,
    },
    {
      id: 'control',
      header: t`Control`,
      minWidth: 220,
      wrap: true,
      cell: ({ control }) => control.name,
    },
    {
      id: 'outcome',
      header: t`What was done`,
      width: 170,
      wrap: true,
      cell: ({ outcome }) => outcomes[outcome],
    },
    {
      id: 'time',
      header: t`Seen on`,
      width: 140,
      cell: ({ achievedAt }) => format.date(achievedAt),
    },
  ];
}
