import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useFormat, useLanguage } from '@zorko/shared';
import type { AnswerOf } from '@zorko/shared/contract/call';
import { licenceNames, licenceTypes, type getLicense } from '@zorko/shared/contract/licence';
import { Badge, Card, Grid, Row, Stack, Text } from '@zorko/shared/kit';
import type { ReactNode } from 'react';

type Licence = AnswerOf<typeof getLicense>['licenses'][number];

export function LicenceList({ licences }: { licences: Licence[] }): ReactNode {
  const { t } = useLingui();
  return (
    <Card title={t`Your licences`} pb={licences.length > 0 ? '1' : '4'}>
      {licences.length > 0 ? (
        <ul>
          {licences.map((licence) => (
            <LicenceLine key={licence.licenseType} {...licence} />
          ))}
        </ul>
      ) : (
        <Text color="muted">{t`Your organisation has no licence, so nobody can sign in again.`}</Text>
      )}
    </Card>
  );
}

function LicenceLine({ licenseType, status, assetsCount, endTime }: Licence): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const language = useLanguage();
  // A newer server may know a type that this page does not.
  const type = licenceTypes.find((known) => known === licenseType);
  const basics = t`The dashboard, resources and the cloud configuration report`;
  const withControls = t`The dashboard, resources, the cloud configuration report and custom controls`;
  const opens = new Map([
    ['unlimited', withControls],
    ['commercial', withControls],
    ['advanced', t`Every report, Kubernetes included`],
    ['advanced_locked', t`Every report, once the operator activates it`],
  ]);
  const isActive = status === 'active';
  const moment = endTime === null ? '' : format.dateTime(endTime);
  const dated = isActive ? t`Until ${moment}` : t`Ended on ${moment}`;
  return (
    <Grid
      as="li"
      gridTemplateColumns={{ md: '1fr 12rem 15rem' }}
      alignItems="center"
      rowGap="1"
      py="3"
      borderTopWidth="1px"
    >
      <Stack gap="0.5">
        <Row flexWrap="wrap">
          <Text fontWeight="medium">{type ? licenceNames[type][language] : licenseType}</Text>
          {!isActive && <Badge>{t`Licence ended`}</Badge>}
          {isActive && licenseType === 'advanced_locked' && (
            <Badge tone="warning">{t`Waiting for activation`}</Badge>
          )}
          {isActive && licenseType !== 'advanced_locked' && (
            <Badge tone="pass">{t`In force`}</Badge>
          )}
        </Row>
        <Text color="muted" textStyle="small">
          {type && (opens.get(type) ?? basics)}
        </Text>
      </Stack>
      <Text color="muted" _empty={{ display: { base: 'none', md: 'block' } }}>
        {assetsCount !== null && t`${plural(assetsCount, { one: '# asset', other: '# assets' })}`}
      </Text>
      <Text color="muted" textAlign={{ md: 'end' }}>
        {endTime === null ? t`No end date` : dated}
      </Text>
    </Grid>
  );
}
