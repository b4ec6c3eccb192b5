import { createSystem, defaultBaseConfig, defineConfig } from '@chakra-ui/react';

/** Light, then dark. Severity colours reach only 3:1, so they are for marks and never for text. */
const palette = {
  page: ['#F6F7F9', '#0E1116'],
  surface: ['#FFFFFF', '#161A21'],
  hover: ['#F1F3F6', '#1C212B'],
  border: ['#E3E6EB', '#272D38'],
  fieldBorder: ['#C5CBD5', '#3A4250'],
  text: ['#14181F', '#E8EBF0'],
  muted: ['#5A6474', '#98A2B3'],
  accent: ['#2F54D9', '#8AA4FF'],
  accentHover: ['#2545B8', '#A3B7FF'],
  accentTint: ['#EBF0FF', '#1E2742'],
  onSolid: ['#FFFFFF', '#0E1116'],
  danger: ['#B4123C', '#FF6B8B'],
  dangerTint: ['#FDECF0', '#3A1C27'],
  warning: ['#805C00', '#E5B840'],
  warningTint: ['#FDF6E0', '#2D2714'],
  pass: ['#127A4B', '#4CC38A'],
  passTint: ['#E7F6EE', '#14291F'],
  critical: ['#B4123C', '#FF6B8B'],
  high: ['#D9480F', '#FF9255'],
  medium: ['#A97A00', '#E5B840'],
  low: ['#3D7EA6', '#6DB3DD'],
  unknown: ['#7A8494', '#8791A1'],
  backdrop: ['#14181F66', '#000000A0'],
} as const;

export type Colour = keyof typeof palette;

function tokens<Value>(values: Record<string, Value>): Record<string, { value: Value }> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
}

/** Spacing and sizes count steps of the 4 px grid. */
const steps = [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 20, 24, 32];
const grid = tokens(Object.fromEntries(steps.map((step) => [step, `${step / 4}rem`])));

const config = defineConfig({
  preflight: true,
  disableLayers: true,
  cssVarsPrefix: 'z',
  cssVarsRoot: ':where(html)',
  globalCss: {
    html: { bg: 'page', color: 'text', fontFamily: 'body', colorScheme: 'light' },
    'html.dark': { colorScheme: 'dark' },
    // Inter would redraw identifiers: the x of n3200x6 as ×, and -> as an arrow.
    body: { textStyle: 'body', overflowWrap: 'break-word', fontVariantLigatures: 'no-contextual' },
    '*, *::before, *::after': { borderColor: 'border' },
    '*::placeholder': { color: 'muted', opacity: 1 },
    '*:focus-visible': { outline: '2px solid', outlineColor: 'accent', outlineOffset: '1px' },
    ':where([data-awaited])': { display: 'none' },
    'svg.lucide': { flexShrink: 0, strokeWidth: 1.75 },
  },
  theme: {
    breakpoints: { sm: '480px', md: '768px', lg: '1024px', xl: '1280px' },
    keyframes: {
      spin: { to: { transform: 'rotate(360deg)' } },
      pulse: { '50%': { opacity: 0.5 } },
      rise: { from: { transform: 'translateY(4px)' } },
    },
    tokens: {
      spacing: grid,
      sizes: {
        ...grid,
        ...tokens({
          full: '100%',
          header: '3.25rem',
          menu: '15.25rem',
          panel: 'clamp(32.5rem, 36vw, 44rem)',
        }),
      },
      radii: tokens({ mark: '4px', control: '6px', card: '10px', full: '9999px' }),
      shadows: tokens({ raised: '0 8px 24px #0E11161F, 0 1px 3px #0E111614' }),
      zIndex: tokens({ panel: 20, header: 30, dialog: 40, popup: 50, toast: 60 }),
      fontWeights: tokens({ normal: 400, medium: 500, semibold: 600, bold: 700 }),
      fonts: tokens({
        body: '"Inter Variable", system-ui, sans-serif',
        mono: 'ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace',
      }),
    },
    semanticTokens: {
      colors: tokens(
        Object.fromEntries(
          Object.entries(palette).map(([name, [base, _dark]]) => [name, { base, _dark }]),
        ),
      ),
    },
    textStyles: tokens({
      small: { fontSize: '0.75rem', lineHeight: '1rem' },
      body: { fontSize: '0.875rem', lineHeight: '1.25rem' },
      heading: { fontSize: '1.125rem', lineHeight: '1.5rem', fontWeight: 600 },
      title: { fontSize: '1.375rem', lineHeight: '1.75rem', fontWeight: 600 },
      figure: { fontSize: '1.875rem', lineHeight: '2.25rem', fontWeight: 700 },
      code: { fontSize: '0.75rem', lineHeight: '1.25rem', fontFamily: 'mono' },
    }),
  },
});

/** Built on Chakra's base alone: its default theme would add about 15 kB to every page. */
export const system = createSystem(defaultBaseConfig, config);
