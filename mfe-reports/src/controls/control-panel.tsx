import { Trans, useLingui } from '@lingui/react/macro';
import { ApiError, useCall, useQueryState } from '@zorko/shared';
import { getControl, type ControlDetail } from '@zorko/shared/contract/controls';
import {
  Blank,
  chakra,
  CodeBlock,
  CopyValue,
  Grid,
  IconButton,
  Notice,
  Properties,
  Row,
  Skeleton,
  Stack,
  Text,
  WhenLoaded,
} from '@zorko/shared/kit';
import { Panel } from '@zorko/shared/kit/overlay';
import { SearchX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ControlKind } from '../finding/finding-header';
import { Section } from '../finding/section';
import { ControlBadges } from './catalogue-columns';
import { ControlActions } from './control-actions';
import { ResultCount, whilePending, type ResultKind } from './results';
import { useNames } from './use-names';

const skeleton = (
  <Stack gap="3">
    <Skeleton h="6" w="70%" />
    <Skeleton h="16" />
    <Skeleton h="16rem" bg="border/50" />
  </Stack>
);

export function isMissing(error: unknown): boolean {
  return error instanceof ApiError && error.status === 404;
}

export function ControlPanel({ id }: { id: string }): ReactNode {
  const { t } = useLingui();
  const { change } = useQueryState();
  const names = useNames();
  const reading = useCall(
    getControl,
    { controlId: id },
    { pollEvery: (one) => whilePending([one]) },
  );
  const shown = isMissing(reading.error) ? undefined : reading.data;
  const close = (): void => change({ control: undefined });
  return (
    <Panel label={shown?.name ?? t`Control`} onClose={close}>
      <Row justifyContent="space-between" alignItems="start" mb="2" me="-2">
        <Row minH="8">
          {shown && (
            <ControlKind
              riskLevel={shown.riskLevel}
              control={{
                categoryName: names.category(shown.category),
                service: names.service(shown.serviceType),
              }}
            />
          )}
        </Row>
        <IconButton icon={X} label={t`Close`} onClick={close} />
      </Row>
      {isMissing(reading.error) ? (
        <Blank icon={SearchX} title={t`There is no such control`}>
          <Trans>It may have been deleted.</Trans>
        </Blank>
      ) : (
        <WhenLoaded reading={reading} skeleton={skeleton}>
          {(control) => <Details control={control} onDeleted={close} />}
        </WhenLoaded>
      )}
    </Panel>
  );
}

function Details({ control, onDeleted }: { control: ControlDetail; onDeleted(): void }): ReactNode {
  const { t } = useLingui();
  const names = useNames();
  const { description, fix, appliesWhen, condition } = control;
  const prose = { whiteSpace: 'pre-line', overflowWrap: 'anywhere' } as const;
  return (
    <Stack gap="5">
      <Stack gap="3">
        <Row flexWrap="wrap" rowGap="1">
          <chakra.h2 textStyle="heading" overflowWrap="anywhere">
            {control.name}
          </chakra.h2>
          <ControlBadges control={control} />
        </Row>
        <ControlActions control={control} onDeleted={onDeleted} />
      </Stack>
      <Section heading="h3" title={t`Results in this project`}>
        {control.state === 'failed' && (
          <Notice tone="warning">
            <Trans>
              The server failed to check the stored resources, so results may be missing or out of
              date. It tries again every hour, and at once if you save the control. Its log has the
              cause.
            </Trans>
          </Notice>
        )}
        <Results control={control} />
      </Section>
      {description && (
        <Section heading="h3" title={t`Why it matters`}>
          <Text {...prose}>{description}</Text>
        </Section>
      )}
      {fix && (
        <Section heading="h3" title={t`How to fix`}>
          <Text {...prose}>{fix}</Text>
        </Section>
      )}
      {appliesWhen && (
        <Section heading="h3" title={t`Applies when`}>
          <CodeBlock label={t`Applies when`} text={appliesWhen} />
        </Section>
      )}
      <Section heading="h3" title={condition ? t`Fails when` : t`Condition`}>
        {condition ? (
          <CodeBlock label={t`Fails when`} text={condition} />
        ) : (
          <Text color="muted">
            <Trans>
              This control judges a scanner’s report or usage metrics, so it has no CEL condition.
            </Trans>
          </Text>
        )}
      </Section>
      <Properties
        items={[
          { name: t`Provider`, value: names.provider(control.provider) },
          { name: t`Resource type`, value: names.resourceType(control.resourceType) },
          { name: t`Type`, value: names.type(control.type) },
          { name: t`Rulesets`, value: control.rulesets.map(({ name }) => name).join(', ') },
          { name: t`Control id`, value: <CopyValue label={t`Control id`} text={control.id} /> },
        ]}
      />
    </Stack>
  );
}

function Results({ control }: { control: ControlDetail }): ReactNode {
  const { t } = useLingui();
  if (!control.results) {
    if (control.state === 'failed') return null;
    const reasons: Record<string, string> = {
      pending: t`The stored resources are being checked. Results will appear here shortly.`,
      off: t`This project’s ruleset leaves the control out, so its results are not shown or counted.`,
      locked: t`Its results need the advanced licence.`,
    };
    const none = t`No scan in this project has met a resource that this control applies to.`;
    return <Notice>{reasons[control.state] ?? none}</Notice>;
  }
  const kinds: [ResultKind, string][] = [
    ['open', t`Findings`],
    ['passed', t`Passed`],
    ['unknown', t`Not checked`],
    ['excluded', t`Excluded`],
  ];
  return (
    <Grid as="dl" gridTemplateColumns={{ base: '1fr 1fr', sm: 'repeat(4, 1fr)' }} gap="2">
      {kinds.map(([kind, title]) => (
        <Stack key={kind} px="3" py="2" borderWidth="1px" borderRadius="control">
          <chakra.dt color="muted" textStyle="small">
            {title}
          </chakra.dt>
          <chakra.dd textStyle="heading">
            <ResultCount control={control} kind={kind} />
          </chakra.dd>
        </Stack>
      ))}
    </Grid>
  );
}
