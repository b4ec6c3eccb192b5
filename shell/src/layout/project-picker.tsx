import { Trans, useLingui } from '@lingui/react/macro';
import { isDemoProject, navigate, setActiveProject, useProject, useProjects } from '@zorko/shared';
import { isProviderProject, type Project } from '@zorko/shared/contract/projects';
import { paths, withQuery } from '@zorko/shared/paths';
import { Badge, Button, chakra, Text } from '@zorko/shared/kit';
import { Menu, MenuGroup, MenuItem, MenuSeparator } from '@zorko/shared/kit/overlay';
import { ChevronsUpDown, Cloud, Folder, Funnel, Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useScreen } from '../routing/screen';
import { useCanOpen } from '../routing/use-can-open';

/** Such a project's score must not be taken for the whole picture. */
function skipsControls({ ruleset, skippedControls }: Project): boolean {
  return ruleset !== 'all' || skippedControls.length > 0;
}

export function ProjectPicker(): ReactNode {
  const { t } = useLingui();
  const projects = useProjects();
  const active = useProject();
  const screen = useScreen();
  const canManage = useCanOpen(paths.projects());
  if (!active) return null;

  /** A list stays open, without its filters. A page about one thing has no place in another project. */
  function choose({ projectId }: Project): void {
    const view = screen.kind === 'pages' ? screen.views[0] : undefined;
    if (view && !view.route.perProject) return setActiveProject(projectId);
    const list = view?.route.path.replace(/\/:\w+\?$/, '');
    const isList = list && !list.includes(':');
    navigate(withQuery(isList ? list : paths.dashboard(), { project: projectId }));
  }

  const isCustom = ({ projectId }: Project): boolean =>
    !isProviderProject(projectId) && !isDemoProject(projectId);
  const groups = [
    { label: t`Provider projects`, members: projects.filter((project) => !isCustom(project)) },
    { label: t`Custom projects`, members: projects.filter(isCustom) },
  ];
  const { name } = active;
  const kindIcon = isCustom(active) ? Folder : Cloud;
  return (
    <Menu
      align="start"
      trigger={
        <Button
          icon={skipsControls(active) ? Funnel : kindIcon}
          aria-label={t`Project: ${name}`}
          title={skipsControls(active) ? t`Its ruleset leaves some controls out` : undefined}
          flexShrink={1}
          minW="0"
          maxW="24rem"
        >
          <chakra.span truncate>{name}</chakra.span>
          {skipsControls(active) && (
            <Badge tone="warning" hideBelow="md">
              <Trans>Not all controls</Trans>
            </Badge>
          )}
          <ChevronsUpDown size={14} />
        </Button>
      }
    >
      {groups
        .filter(({ members }) => members.length > 0)
        .map(({ label, members }) => (
          <MenuGroup key={label} label={label}>
            {members.map((project) => (
              <MenuItem
                key={project.projectId}
                checked={project === active}
                onSelect={() => project !== active && choose(project)}
              >
                {project.name}
                {skipsControls(project) && (
                  <Text color="muted" textStyle="small">
                    <Trans>Not all controls</Trans>
                  </Text>
                )}
              </MenuItem>
            ))}
          </MenuGroup>
        ))}
      {canManage && (
        <>
          <MenuSeparator />
          <MenuItem icon={Settings2} to={paths.projects()}>
            <Trans>Manage projects</Trans>
          </MenuItem>
        </>
      )}
    </Menu>
  );
}
