import { chakra } from '@chakra-ui/react';
import { Fragment, type ReactNode } from 'react';

export interface Property {
  name: string;
  /** A property without a value is left out. */
  value: ReactNode;
}

export function Properties({ items }: { items: Property[] }): ReactNode {
  return (
    <chakra.dl
      display="grid"
      gridTemplateColumns={{
        base: 'fit-content(38%) minmax(0, 1fr)',
        sm: 'fit-content(45%) minmax(0, 1fr)',
      }}
      columnGap={{ base: '3', sm: '6' }}
      rowGap="2"
    >
      {items
        .filter(({ value }) => value || value === 0)
        .map(({ name, value }) => (
          <Fragment key={name}>
            <chakra.dt color="muted">{name}</chakra.dt>
            <chakra.dd overflowWrap="anywhere">{value}</chakra.dd>
          </Fragment>
        ))}
    </chakra.dl>
  );
}
