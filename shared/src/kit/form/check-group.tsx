import { Box, chakra } from '@chakra-ui/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Row, Stack, Text } from '../layout';
import { useField, type ControlProps, type FieldProps } from './field';

export interface CheckGroupProps<Values extends FieldValues> extends FieldProps<Values> {
  /** How many rows there are in all. A long list gets a search. */
  size: number;
  /** Stands in place of a list that has no rows at all. */
  empty?: ReactNode;
  /** The rows that a search leaves. */
  children(list: { matches(text: string): boolean; control: ControlProps<Values> }): ReactNode[];
}

const mostWithoutSearch = 9;
/** It cuts a row in half, which shows that the list scrolls. */
const listHeight = '19rem';

/** The frame of a field that is a list, or a tree, of boxes to tick. */
export function CheckGroup<Values extends FieldValues>(props: CheckGroupProps<Values>): ReactNode {
  const { t } = useLingui();
  const { control, note } = useField(props);
  const [search, setSearch] = useState('');
  const sought = search.trim().toLowerCase();
  const rows = props.children({ matches: (text) => text.toLowerCase().includes(sought), control });
  return (
    <chakra.fieldset
      ref={control.ref}
      tabIndex={-1}
      aria-describedby={control['aria-describedby']}
      minW="0"
      outline="none"
    >
      <chakra.legend fontWeight="medium" mb="1.5">
        {props.label}
      </chakra.legend>
      <Box
        mb={note ? '1.5' : '0'}
        borderWidth="1px"
        borderColor={control['aria-invalid'] ? 'danger' : 'fieldBorder'}
        borderRadius="control"
      >
        {props.size > mostWithoutSearch && (
          <Row ps="3" color="muted" borderBottomWidth="1px" gap="0">
            <Search size={16} />
            <chakra.input
              type="search"
              aria-label={t`Search the list`}
              placeholder={t`Search the list`}
              value={search}
              onChange={(event) => setSearch(event.target.value)}
              onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
              flex="1"
              minW="0"
              h="9"
              px="2"
              color="text"
              bg="transparent"
              borderRadius="control"
              _focusVisible={{ outlineOffset: '-2px' }}
            />
          </Row>
        )}
        <Stack maxH={listHeight} overflowY="auto" p="1" position="relative">
          {rows.length > 0 ? (
            rows
          ) : (
            <Text color="muted" px="2" py="1.5">
              {props.size === 0 ? props.empty : <Trans>Nothing matches</Trans>}
            </Text>
          )}
        </Stack>
      </Box>
      {note}
    </chakra.fieldset>
  );
}
