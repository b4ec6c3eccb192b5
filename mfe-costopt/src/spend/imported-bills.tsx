import { Trans, useLingui } from '@lingui/react/macro';
import { call, reloadReadings, useCall, useFormat } from '@zorko/shared';
import { listBills, removeBill, type ImportedBill } from '@zorko/shared/contract/bills';
import { chakra, IconButton, TimeAgo } from '@zorko/shared/kit';
import { Confirmation } from '@zorko/shared/kit/overlay';
import { DataTable, useTableState, type Column } from '@zorko/shared/kit/table';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { followRework } from '../area/rework';
import { useMonthName } from '../use-month-name';

function accountOf({ provider, billingAccountName, billingAccountId }: ImportedBill): string {
  return [provider, billingAccountName || billingAccountId].filter(Boolean).join(' · ') || '—';
}

/** Of the whole organisation, whichever project is open. */
export function ImportedBills(): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const monthName = useMonthName();
  const reading = useCall(listBills, {}, { allProjects: true });
  const state = useTableState({ nested: 'bills' });
  const [removing, setRemoving] = useState<ImportedBill>();
  if (reading.data?.length === 0) return null;

  function removal(bill: ImportedBill): string {
    const [account, month] = [accountOf(bill), monthName(bill.month)];
    return t`Remove the bill: ${account}, ${month}`;
  }
  async function remove({ id }: ImportedBill): Promise<void> {
    await call(removeBill, { id });
    await reloadReadings();
    void followRework();
  }
  const columns: Column<ImportedBill>[] = [
    { id: 'month', header: t`Billing month`, width: 160, cell: ({ month }) => monthName(month) },
    { id: 'account', header: t`Billing account`, cell: accountOf },
    { id: 'file', header: t`File`, cell: ({ fileName }) => fileName },
    {
      id: 'rows',
      header: t`Rows`,
      width: 100,
      align: 'end',
      cell: ({ rowCount }) => format.number(rowCount),
    },
    {
      id: 'time',
      header: t`Imported`,
      width: 160,
      cell: ({ importedAt }) => <TimeAgo moment={importedAt} />,
    },
    {
      id: 'actions',
      header: t`Actions`,
      hideHeader: true,
      width: 56,
      align: 'end',
      cell: (bill) => (
        <IconButton icon={Trash2} label={removal(bill)} onClick={() => setRemoving(bill)} />
      ),
    },
  ];
  return (
    <>
      <chakra.h2 fontWeight="semibold">{t`The organisation’s bills`}</chakra.h2>
      <DataTable
        label={t`The organisation’s bills`}
        reading={reading}
        select={(bills) => bills}
        itemId={({ id }) => id}
        columns={columns}
        state={state}
        empty={null}
      />
      {removing && (
        <Confirmation
          title={removal(removing)}
          confirmLabel={t`Remove`}
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        >
          <Trans>Its spend disappears, and savings that rested on it go back to list prices.</Trans>
        </Confirmation>
      )}
    </>
  );
}
