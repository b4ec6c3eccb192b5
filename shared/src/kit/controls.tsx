import { Box, chakra, defineRecipe } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const recipe = defineRecipe({
  base: {
    w: 'full',
    minH: '8',
    px: '2.5',
    bg: 'surface',
    borderWidth: '1px',
    borderColor: 'fieldBorder',
    borderRadius: 'control',
    _focusVisible: { outlineOffset: '-1px' },
    _invalid: { borderColor: 'danger', outlineColor: 'danger' },
    _disabled: { bg: 'page', color: 'muted', cursor: 'not-allowed' },
  },
});

export const Input = chakra('input', recipe);
export const Textarea = chakra('textarea', recipe);
const NativeSelect = chakra('select', recipe);

export interface SelectProps extends ComponentProps<typeof NativeSelect> {
  options: { value: string; label: string }[];
}

export function Select({ options, ...rest }: SelectProps): ReactNode {
  return (
    <Box position="relative">
      <NativeSelect appearance="none" pe="8" cursor="pointer" {...rest}>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </NativeSelect>
      <Box position="absolute" top="2" right="2" color="muted" pointerEvents="none">
        <ChevronDown size={16} />
      </Box>
    </Box>
  );
}

/** Also a radio button, with `type="radio"`. */
export const Checkbox = chakra(
  'input',
  {
    base: {
      boxSize: '4',
      flexShrink: 0,
      accentColor: 'accent',
      cursor: 'pointer',
      // The browser's own empty box is a grey slab in the dark mode.
      '&:not(:checked, [type=checkbox]:indeterminate, :disabled)': {
        appearance: 'none',
        borderWidth: '1px',
        borderColor: 'unknown',
        borderRadius: 'mark',
        '&[type=radio]': { borderRadius: 'full' },
      },
    },
  },
  { defaultProps: { type: 'checkbox' } },
);
