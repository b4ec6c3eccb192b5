import { Trans, useLingui } from '@lingui/react/macro';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormat } from '../../language/format';
import { Button, IconButton } from '../button';
import { Row, Text } from '../layout';
import type { RowSelection } from './row-selection';

export interface SelectionBarProps {
  selection: RowSelection;
  /** The rows of the whole list. */
  total: number;
  /** What can be done with the ticked rows. */
  children: ReactNode;
}

/** Goes after its table, and floats at the foot of the screen while any row is ticked. */
export function SelectionBar({ selection, total, children }: SelectionBarProps): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const size = selection.chosen === 'all' ? total : selection.chosen.size;
  if (size === 0) return null;
  const [count, all] = [format.number(size), format.number(total)];
  return (
    <Row
      role="group"
      aria-label={t`Selected rows`}
      position="sticky"
      // Clear of the cookie notice.
      bottom="16"
      alignSelf="center"
      flexWrap="wrap"
      justifyContent="center"
      maxW="full"
      p="2"
      ps="4"
      mdDown={{ justifyContent: 'start' }}
      bg="surface"
      borderWidth="1px"
      borderColor="fieldBorder"
      borderRadius="card"
      boxShadow="raised"
      _print={{ display: 'none' }}
    >
      <Text role="status" fontWeight="medium" mdDown={{ order: -3 }}>
        <Trans>{count} selected</Trans>
      </Text>
      {size < total && (
        <Button
          look="ghost"
          color="accent"
          px="2"
          mdDown={{ order: -2 }}
          onClick={() => selection.choose('all')}
        >
          <Trans>Select all {all}</Trans>
        </Button>
      )}
      {children}
      <IconButton
        icon={X}
        label={t`Clear the selection`}
        mdDown={{ order: -1, ms: 'auto' }}
        onClick={() => selection.choose(new Set())}
      />
    </Row>
  );
}
