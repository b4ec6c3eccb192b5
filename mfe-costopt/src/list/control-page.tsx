import { useLingui } from '@lingui/react/macro';
import { useParams, useQueryState } from '@zorko/shared';
import { graphql, useGraph } from '@zorko/shared/graph';
import { Facts, Missing, Page, PageSkeleton, ReadFailure, Surface } from '@zorko/shared/kit';
import { isPrint, paths } from '@zorko/shared/paths';
import type { ReactNode } from 'react';
import { SettingsLink } from '../area/settings-link';
import { WhenAdvised } from '../area/when-advised';
import { useProjectQuery } from '../use-project-query';
import { useProviderName } from '../use-provider-name';
import { AdviceList } from './advice-list';
import { AdvicePrint } from './advice-print';

const controlQuery = graphql(`
  query CostControl($id: ID!) {
    control(id: $id) {
      name
      description
      type
      provider
    }
  }
`);

export default function ControlPage(): ReactNode {
  const { t } = useLingui();
  const { id = '' } = useParams();
  const { query } = useQueryState();
  const providerName = useProviderName();
  const { data, error, reload } = useGraph(controlQuery, { id });
  const index = { title: t`Cost optimisation`, to: paths.cost(useProjectQuery()) };
  if (!data && !error) return <PageSkeleton />;

  const control = data?.control;
  if (control?.type !== 'cost') {
    return (
      <Page title={t`Control`} trail={[index]}>
        {data ? (
          <Missing title={t`There is no such cost control`} list={index} />
        ) : (
          <Surface>
            <ReadFailure error={error} onRetry={reload} />
          </Surface>
        )}
      </Page>
    );
  }
  if (isPrint(query)) return <AdvicePrint title={control.name} controlId={id} />;
  return (
    <Page
      title={control.name}
      trail={[index]}
      description={
        <Facts>
          {providerName(control.provider)}
          {control.description}
        </Facts>
      }
      actions={<SettingsLink />}
    >
      <WhenAdvised controlId={id}>
        <AdviceList controlId={id} />
      </WhenAdvised>
    </Page>
  );
}
