import { chakra } from '@chakra-ui/react';

/** Children one under another. */
export const Stack = chakra('div', {
  base: { display: 'flex', flexDirection: 'column', minW: '0' },
});

/** Children side by side, centred on their line. */
export const Row = chakra('div', {
  base: { display: 'flex', alignItems: 'center', gap: '2', minW: '0' },
});

export const Grid = chakra('div', { base: { display: 'grid', gap: '4', '& > *': { minW: '0' } } });

export const Text = chakra('p', { base: { textWrapStyle: 'pretty' } });

/** For screen readers only. */
export const Hidden = chakra('span', { base: { srOnly: true } });

export const Skeleton = chakra('div', {
  base: {
    h: '4',
    bg: 'border',
    borderRadius: 'mark',
    animation: 'pulse 1.6s ease-in-out infinite',
    _motionReduce: { animation: 'none' },
  },
});
