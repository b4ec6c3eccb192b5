import { Trans, useLingui } from '@lingui/react/macro';
import type { Reading } from '@zorko/shared';
import { isProviderProject } from '@zorko/shared/contract/projects';
import {
  Blank,
  ButtonLink,
  chakra,
  Page,
  ReadFailure,
  Stack,
  Surface,
  Text,
} from '@zorko/shared/kit';
import { DataTable, useTableState } from '@zorko/shared/kit/table';
import { paths } from '@zorko/shared/paths';
import { FolderTree, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useColumns } from './columns';
import { useProjectSettings, type ProjectSettings } from './use-project-settings';

export default function ProjectsPage(): ReactNode {
  const { t } = useLingui();
  const settings = useProjectSettings();
  return (
    <Page
      title={t`Projects`}
      description={t`A project is a part of your clouds, with its own reports, score and invitees.`}
      actions={
        <ButtonLink to={paths.addProject()} look="primary" icon={Plus}>
          <Trans>Create a project</Trans>
        </ButtonLink>
      }
    >
      {!settings.data && settings.error ? (
        <Surface>
          <ReadFailure error={settings.error} onRetry={settings.reload} />
        </Surface>
      ) : (
        <>
          <ProjectTable
            kind="provider"
            title={t`Provider projects`}
            description={t`Zorko keeps these itself. A new connection joins them at once.`}
            settings={settings}
          />
          <ProjectTable
            kind="custom"
            title={t`Custom projects`}
            description={t`Any clouds, folders and namespaces, from one provider or several.`}
            settings={settings}
            empty={
              <Blank icon={FolderTree} title={t`No custom projects yet`}>
                <Trans>
                  Create one to show a team only the accounts and namespaces that it runs.
                </Trans>
              </Blank>
            }
          />
        </>
      )}
    </Page>
  );
}

interface TableProps {
  kind: 'provider' | 'custom';
  title: string;
  description: string;
  settings: Reading<ProjectSettings>;
  empty?: ReactNode;
}

function ProjectTable({ kind, title, description, settings, empty }: TableProps): ReactNode {
  const columns = useColumns(settings.data);
  const table = useTableState({ nested: `${kind}Projects` });
  return (
    <Stack gap="3" mt="2">
      <Stack>
        <chakra.h2 fontSize="1rem" lineHeight="1.5rem" fontWeight="semibold">
          {title}
        </chakra.h2>
        <Text color="muted">{description}</Text>
      </Stack>
      <DataTable
        label={title}
        reading={settings}
        select={({ projects }) =>
          projects.filter(({ projectId }) => isProviderProject(projectId) === (kind === 'provider'))
        }
        itemId={(project) => project.projectId}
        columns={columns}
        state={table}
        empty={empty}
      />
    </Stack>
  );
}
