import { Trans, useLingui } from '@lingui/react/macro';
import { ArrowLeft, Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Reading } from '../../client/reading';
import { useFormat } from '../../language/format';
import { useQueryState } from '../../navigation/use-address';
import { pageConfig } from '../../page-config';
import { useProject } from '../../state/project';
import { ReadFailure } from '../blank';
import { Button, ButtonLink } from '../button';
import { Surface } from '../card';
import { Facts } from '../facts';
import { Stack, Text } from '../layout';
import { Progress } from '../meter';
import { Page } from '../page';
import { Properties, type Property } from '../properties';
import { PrintPart, Shortfall } from './print-part';
import { PrintTable, type PrintColumn } from './print-table';
import type { AllRows } from './use-all-rows';
import { usePrinting } from './use-printing';

const paper = `
  @page {
    size: A4 landscape;
    margin: 12mm 12mm 14mm;
    @bottom-left { content: "Zorko"; font: 8pt sans-serif; color: #5a6474; }
    @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif; color: #5a6474; }
  }
  @media print { html:root { background: white; } }`;

export interface PaperPageProps<Row, Scope> {
  title: string;
  /** The scans that the rows come from. */
  scans: Reading<{ lastCheckTime: number | null }>;
  /** What those scans left out. */
  notices: ReactNode;
  rows: AllRows<Row>;
  columns: PrintColumn<Row>[];
  scope: Reading<Scope>;
  /** The filters and totals, in words: a reader of paper cannot see the address. */
  describe(scope: Scope): Property[];
  /** Heads the rows, on a page that has more tables. */
  rowsTitle?: string;
  /** Those other tables. */
  after?(scope: Scope): ReactNode;
}

/** A whole list for paper, or for the browser's "Save as PDF". */
export function PaperPage<Row extends { id: string }, Scope>(
  props: PaperPageProps<Row, Scope>,
): ReactNode {
  const { title, scans, notices, rows, columns, scope, describe, rowsTitle, after } = props;
  const { t } = useLingui();
  const format = useFormat();
  const { hrefWith } = useQueryState();
  const project = useProject();
  const [now] = useState(Date.now);
  const ready = rows.data &&
    scope.data &&
    scans.data && { ...rows.data, scope: scope.data, scans: scans.data };
  const failure = ready ? undefined : [rows, scope, scans].find(({ error }) => error);
  usePrinting(Boolean(ready));

  const made = format.dateTime(now);
  const scannedAt = ready?.scans.lastCheckTime;
  const scanned = scannedAt ? format.dateTime(scannedAt) : undefined;
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return (
    <Page
      title={title}
      description={
        <Facts>
          {project?.name}
          {scanned && <Trans>last scan {scanned}</Trans>}
          <Trans>
            printed {made} ({zone})
          </Trans>
        </Facts>
      }
      actions={
        <>
          <ButtonLink icon={ArrowLeft} to={hrefWith({ print: undefined })}>
            <Trans>Back to the list</Trans>
          </ButtonLink>
          <Button
            look="primary"
            icon={Printer}
            disabledReason={ready ? undefined : t`The rows have not been read yet`}
            onClick={() => print()}
          >
            <Trans>Print or save as PDF</Trans>
          </Button>
        </>
      }
    >
      <style nonce={pageConfig().nonce}>{paper}</style>
      {ready && notices}
      <Surface p="4" _print={{ p: '0', borderWidth: '0' }}>
        {failure && <ReadFailure error={failure.error} onRetry={failure.reload} />}
        {!ready && !failure && (
          <Stack aria-busy gap="2" py="10" mx="auto" maxW="24rem">
            <Text color="muted">
              <Trans>Reading the rows…</Trans>
            </Text>
            <Progress label={t`Reading the rows…`} done={rows.progress} total={1} />
          </Stack>
        )}
        {ready && (
          <Stack
            gap="4"
            smDown={{ '& > dl': { display: 'block', '& dd': { mb: '2' } } }}
            _print={{ display: 'block', '& > * + *': { mt: '4' } }}
          >
            <Properties items={describe(ready.scope)} />
            {rowsTitle ? (
              <PrintPart
                title={rowsTitle}
                empty={t`This list has no rows.`}
                columns={columns}
                rows={ready}
              />
            ) : (
              <>
                <Shortfall printed={ready.items.length} total={ready.total} />
                {ready.items.length > 0 && (
                  <PrintTable label={title} columns={columns} rows={ready.items} />
                )}
              </>
            )}
            {after?.(ready.scope)}
          </Stack>
        )}
      </Surface>
    </Page>
  );
}
