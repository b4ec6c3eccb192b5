import { Trans, useLingui } from '@lingui/react/macro';
import { host, isDemoProject, useAction, useCan, useProject } from '@zorko/shared';
import { Box, Button, ButtonLink, Row, Text } from '@zorko/shared/kit';
import { paths } from '@zorko/shared/paths';
import { FlaskConical, Plus } from 'lucide-react';
import type { ReactNode } from 'react';

/** Says that the figures are invented: everywhere in demo mode, and else wherever they are shown. */
export function SampleBanner(): ReactNode {
  const { t } = useLingui();
  const project = useProject();
  const { pathname, search } = host.useAddress();
  const canConnect = useCan('connections.manage');
  const explore = useAction(async () => (await import('./add-sample')).addSample(t`Sample cloud`));

  if (!project?.providers.includes('sample')) return null;
  const isDemo = isDemoProject(project.projectId);
  if (!isDemo && !new URLSearchParams(search).has('project')) return null;
  const isMixed = project.provider !== 'sample';

  return (
    <Row
      as="section"
      aria-label={isDemo ? t`Demo mode` : t`Sample data`}
      flexWrap="wrap"
      columnGap="4"
      minH="12"
      px={{ base: '4', md: '6' }}
      py="2"
      bg="accentTint"
      borderBottomWidth="1px"
    >
      <Row flex={isDemo || isMixed ? '1 1 20rem' : '1'} alignItems="start">
        <Box color="accent" pt="0.5">
          <FlaskConical size={16} />
        </Box>
        <Text>
          <Text as="strong" fontWeight="semibold">
            {isDemo ? <Trans>Demo mode.</Trans> : <Trans>Sample data.</Trans>}
          </Text>{' '}
          {isDemo ? (
            <Trans>Nothing is connected yet, so you are looking at sample data.</Trans>
          ) : isMixed ? (
            <Trans>These figures include the invented resources of a sample cloud.</Trans>
          ) : (
            <Trans>The resources are invented, and the checks are real.</Trans>
          )}
        </Text>
      </Row>
      {canConnect && !pathname.startsWith(paths.connections()) && (
        <Row flexWrap="wrap" _print={{ display: 'none' }}>
          {isDemo && (
            <Button
              title={t`Adds a sample connection, which opens every page. You can delete it at any time.`}
              loading={explore.running}
              onClick={() => explore.run()}
            >
              <Trans>Explore the sample</Trans>
            </Button>
          )}
          {isMixed ? (
            <ButtonLink to={paths.connections()}>
              <Trans>Manage connections</Trans>
            </ButtonLink>
          ) : (
            <ButtonLink
              to={paths.chooseProvider()}
              look={isDemo ? 'primary' : 'secondary'}
              icon={Plus}
              mdDown={isDemo ? undefined : { px: '2' }}
            >
              <Text as="span" mdDown={{ srOnly: !isDemo }}>
                <Trans>Add a cloud</Trans>
              </Text>
            </ButtonLink>
          )}
        </Row>
      )}
    </Row>
  );
}
