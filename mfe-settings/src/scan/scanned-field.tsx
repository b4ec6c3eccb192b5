import { Trans } from '@lingui/react/macro';
import { useLanguage } from '@zorko/shared';
import { serviceName } from '@zorko/shared/contract/service-names';
import { Button, chakra, Checkbox, Grid, Row } from '@zorko/shared/kit';
import { useField, type FieldProps } from '@zorko/shared/kit/form';
import type { ReactNode } from 'react';
import type { ScanValues } from './scan-values';

/** A tick means "scan it", yet the field holds what is unticked, so that new ones are scanned. */
export function ScannedField(props: FieldProps<ScanValues> & { offered: string[] }): ReactNode {
  const language = useLanguage();
  const { control, note } = useField(props);
  const skipped = Array.isArray(control.value) ? control.value : [];
  const sorted = props.offered.toSorted((a, b) =>
    serviceName(a, language).localeCompare(serviceName(b, language), 'en'),
  );
  const toggle = (name: string): void =>
    control.onChange(
      skipped.includes(name) ? skipped.filter((other) => other !== name) : [...skipped, name],
    );
  return (
    <chakra.fieldset aria-describedby={control['aria-describedby']} position="relative" minW="0">
      <chakra.legend fontWeight="medium" mb="1.5">
        {props.label}
      </chakra.legend>
      <Button
        look="ghost"
        h="6"
        px="1.5"
        position="absolute"
        top="-7"
        right="0"
        onClick={() => control.onChange(skipped.length > 0 ? [] : props.offered)}
      >
        {skipped.length > 0 ? <Trans>Tick all</Trans> : <Trans>Untick all</Trans>}
      </Button>
      <Grid
        gridTemplateColumns={{ base: '1fr 1fr', sm: 'repeat(auto-fill, minmax(10.5rem, 1fr))' }}
        gap="0"
        mb="1.5"
        p="1"
        borderWidth="1px"
        borderColor="fieldBorder"
        borderRadius="control"
      >
        {sorted.map((name, index) => (
          <Row
            as="label"
            key={name}
            minH="8"
            px="2"
            borderRadius="control"
            cursor="pointer"
            _hover={{ bg: 'hover' }}
          >
            <Checkbox
              ref={index === 0 ? control.ref : undefined}
              checked={!skipped.includes(name)}
              onChange={() => toggle(name)}
            />
            {serviceName(name, language)}
          </Row>
        ))}
      </Grid>
      {note}
    </chakra.fieldset>
  );
}
