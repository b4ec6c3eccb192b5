import type { Column } from './column';

export const markWidth = 24;

export function staysBeside({ besideOnPhone, hideHeader }: Column<never>): boolean {
  return Boolean(besideOnPhone ?? hideHeader);
}

const under = ':not(:first-child, [data-beside])';
const labelWidth = '7.5rem';

/** Each row is a small card: its name and what stays beside it, then a line for each other cell. */
const folded = {
  '&, & :is(thead, tbody)': { display: 'block' },
  '& tr': {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) auto auto',
    alignItems: 'center',
  },
  '& tbody tr': { py: '2', borderTopWidth: '1px' },
  '& tr > :is(th, td)': { w: 'auto!', h: 'auto', whiteSpace: 'normal' },
  '& tr > th': { py: '1.5' },
  '& tbody tr > td:nth-child(n)': { py: '0.5', borderTopWidth: '0' },
  '& tr > :first-child': { gridArea: '1 / 1' },
  '& td:is(:first-child, [data-beside])': { mb: '0.5' },
  '& tr > [data-beside]': { gridRow: '1', ps: '0', whiteSpace: 'nowrap' },
  [`& th${under}`]: { srOnly: true },
  [`& tr > td${under}`]: {
    gridColumn: '1 / -1',
    ps: `calc(${labelWidth} + 0.75rem)`,
    textAlign: 'start',
    overflowWrap: 'anywhere',
    _empty: { display: 'none' },
    _before: {
      content: 'attr(data-label)',
      float: 'left',
      w: labelWidth,
      ms: `-${labelWidth}`,
      pe: '2',
      pt: '0.5',
      color: 'muted',
      textStyle: 'small',
    },
    '&:has(> ul)': {
      ps: '3',
      _before: { display: 'block', float: 'none', w: 'auto', m: '0 0 0.25rem' },
    },
  },
};

const scrolled = {
  '& [data-mark]': { w: `${markWidth}px!`, px: '0.5!', fontSize: '0' },
  '& [data-mark]:first-child': { w: `${markWidth + 8}px!`, ps: '2.5!' },
  '& td[data-mark] > *': { verticalAlign: 'middle' },
  '& th[data-mark] button': { srOnly: true },
  '& th[style*="--phone-width"]': { w: 'var(--phone-width)!' },
};

export const phoneLayout = { ...scrolled, '&[data-folded]': { minW: '0!', ...folded } };
