import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Colour } from './theme';

export interface MeterProps {
  parts: { value: number; colour: Colour }[];
  /** The value of a full bar; the sum of the parts unless given. */
  total?: number;
}

const track = { display: 'flex', h: '1.5', borderRadius: 'full', overflow: 'hidden' } as const;

/** A bar of shares. It only illustrates, so the figures must stand beside it. */
export function Meter({ parts, total }: MeterProps): ReactNode {
  const shown = parts.filter((part) => part.value > 0);
  const sum = shown.reduce((count, part) => count + part.value, 0);
  const isFull = sum > 0 && sum >= (total ?? sum);
  return (
    <Box {...track} gap="2px" bg={isFull ? undefined : 'border'} aria-hidden>
      {shown.map(({ value, colour }, index) => (
        <Box key={index} bg={colour} minW="3px" style={{ width: share(value, total ?? sum) }} />
      ))}
    </Box>
  );
}

/** Work under way. A total of zero means that its size is not known yet. */
export function Progress(props: { label: string; done: number; total: number }): ReactNode {
  const { label, done, total } = props;
  return (
    <Box
      {...track}
      role="progressbar"
      aria-label={label}
      aria-valuemax={total || undefined}
      aria-valuenow={total ? done : undefined}
      bg={total ? 'border' : 'accent/30'}
      animation={total ? undefined : 'pulse 1.6s ease-in-out infinite'}
      _motionReduce={{ animation: 'none' }}
    >
      <Box bg="accent" transition="width 0.4s" style={{ width: share(done, total) }} />
    </Box>
  );
}

function share(value: number, total: number): string {
  return `${total ? (100 * value) / total : 0}%`;
}
