import { useLingui } from '@lingui/react/macro';
import { Properties, Stack, Text } from '@zorko/shared/kit';
import type { ReactNode } from 'react';
import { FindingStandards } from '../compliance/finding-standards';
import { FindingDetails } from '../workloads/finding-details';
import { Evidence } from './evidence';
import type { Finding } from './finding-query';
import { Fix } from './fix';
import { Section, type Heading } from './section';

export function Overview({ finding, heading }: { finding: Finding; heading: Heading }): ReactNode {
  const { t } = useLingui();
  const { status, gap, control, evidence, resource, details } = finding;
  const isCurrent = status === 'open' && !gap;
  const isDetailed = Boolean(details?.packageName ?? details?.file ?? details?.message);
  return (
    <Stack gap="5">
      {control.description && (
        <Section heading={heading} title={t`Why it matters`}>
          <Text color="muted">{control.description}</Text>
        </Section>
      )}
      {details && <FindingDetails details={details} heading={heading} />}
      {evidence.length > 0 && !isDetailed && (
        <Section
          heading={heading}
          title={isCurrent ? t`Evidence` : t`Evidence when it last failed`}
        >
          <Evidence lines={evidence} />
        </Section>
      )}
      {status === 'open' && (
        <Section heading={heading} title={t`How to fix`}>
          <Fix guide={finding.guide} />
        </Section>
      )}
      <Section heading={heading} title={t`Resource`}>
        <Properties
          items={[
            { name: t`Type`, value: resource.typeName },
            { name: t`Identifier`, value: resource.nativeId },
            { name: t`Connection`, value: resource.connectionName },
          ]}
        />
      </Section>
      <FindingStandards standards={finding.standards} heading={heading} />
    </Stack>
  );
}
