import { chakra } from '@chakra-ui/react';

/** Numbered instructions beside a form. Its children are `li` elements. */
export const Steps = chakra('ol', {
  base: {
    display: 'grid',
    gap: '4',
    counterReset: 'step',
    '& > li': {
      position: 'relative',
      display: 'flex',
      flexDirection: 'column',
      gap: '2',
      minW: '0',
      ps: '8',
      _before: {
        counterIncrement: 'step',
        content: 'counter(step)',
        position: 'absolute',
        left: '0',
        display: 'grid',
        placeItems: 'center',
        boxSize: '5',
        borderRadius: 'full',
        bg: 'accentTint',
        color: 'accent',
        textStyle: 'small',
        fontWeight: 'semibold',
      },
    },
  },
});
