import { chakra } from '@chakra-ui/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { ChevronDown, X } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { Button, ButtonLink, IconButton } from '../button';
import { Row } from '../layout';

export interface FilterBarProps {
  /** The address without filters. Absent when none is set. */
  resetTo?: string;
  children: ReactNode;
}

/** Wrapped, the filters would push the table off a phone's first screen. */
const oneLineOnPhone = {
  mdDown: { overflowX: 'auto', mx: '-4', my: '-1', px: '4', py: '1', '& > *': { flexShrink: 0 } },
};

export function FilterBar({ resetTo, children }: FilterBarProps): ReactNode {
  const { t } = useLingui();
  return (
    <Row
      role="search"
      aria-label={t`Filters`}
      css={oneLineOnPhone}
      md={{ flexWrap: 'wrap' }}
      _print={{ display: 'none' }}
    >
      {children}
      {resetTo && (
        <ButtonLink to={resetTo} look="ghost" px="2">
          <Trans>Reset</Trans>
        </ButtonLink>
      )}
    </Row>
  );
}

export interface FilterChipProps {
  label: string;
  /** What is chosen. The chip is highlighted while there is something. */
  summary?: string;
  onClear?(): void;
  /** Attaches the popup to the chip's button. */
  children(trigger: ReactElement): ReactNode;
}

const chosenLook = {
  color: 'accent',
  bg: 'accentTint',
  borderColor: 'transparent',
  _hover: { color: 'accentHover', bg: 'accentTint' },
};

export function FilterChip({ label, summary, onClear, children }: FilterChipProps): ReactNode {
  const { t } = useLingui();
  const holder = useRef<HTMLDivElement>(null);
  const canClear = Boolean(summary && onClear);
  const clear = (): void => {
    // The cross is about to go, and the focus would go with it.
    holder.current?.querySelector('button')?.focus();
    onClear?.();
  };
  return (
    <Row ref={holder} gap="0" maxW="min(20rem, 100%)">
      {children(
        <Button
          flexShrink={1}
          minW="0"
          gap="1"
          ps="2.5"
          pe={canClear ? '0.5' : '2'}
          borderEndRadius={canClear ? '0' : undefined}
          {...(summary ? chosenLook : { color: 'muted' })}
        >
          <chakra.span truncate>{summary ? `${label}: ${summary}` : label}</chakra.span>
          {!canClear && <ChevronDown size={14} />}
        </Button>,
      )}
      {canClear && (
        <IconButton
          icon={X}
          label={t`Clear: ${label}`}
          w="7"
          borderStartRadius="0"
          onClick={clear}
          {...chosenLook}
        />
      )}
    </Row>
  );
}
