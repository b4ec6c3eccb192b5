import * as calls from '@zorko/shared/contract/projects';
import { recordEvent } from '../audit/record-event';
import { hasImportedSpend } from '../bills/spend';
import { knownRulesets } from '../controls/custom-rulesets';
import { demoProjects } from '../demo/demo-project';
import { followProject, removeProjectExclusions } from '../exclusions/follow-project';
import { removeProjectQueries } from '../insights/saved-queries';
import { route } from '../platform/http/route';
import type { Scope } from '../platform/scope';
import { knownControls } from '../workloads/project-controls';
import { describeChange } from './describe-change';
import { projectNotFound, providerProjectIsFixed } from './errors';
import { dropOrphanedGrants } from './grants';
import { lockAccess } from './lock';
import { presentProject } from './present';
import { visibleCloudTree, visibleProjects } from './reach';
import type { Project } from './read-projects';
import { changeProject, createProject } from './save-project';

async function lockProject(scope: Scope, projectId: string): Promise<Project> {
  await lockAccess(scope.db, scope.organisationId);
  const project = (await visibleProjects(scope)).find(({ id }) => id === projectId);
  if (!project) throw projectNotFound();
  return project;
}

export const listProjects = route(calls.listProjects, {
  needs: 'findings.read',
  async handle({ scope }) {
    const tree = await visibleCloudTree(scope);
    const projects = [...(await visibleProjects(scope)), ...(await demoProjects(scope))];
    const listed = projects.map((project) => presentProject(project, tree, scope));
    for (const project of listed) {
      project.showsCost ||= await hasImportedSpend({ ...scope, projectId: project.projectId });
    }
    return listed;
  },
});

export const addProject = route(calls.addProject, {
  needs: 'projects.manage',
  async handle({ body, scope }) {
    await lockAccess(scope.db, scope.organisationId);
    const saved = await createProject(scope, body);
    const message = describeChange(
      saved,
      await knownRulesets(scope),
      await visibleCloudTree(scope),
    );
    await recordEvent(scope, 'project.added', body.name, { message });
    return { projectId: saved.after.id };
  },
});

export const updateProject = route(calls.updateProject, {
  needs: 'projects.manage',
  async handle({ body: { projectId, ...changes }, scope, language }) {
    const saved = await changeProject(scope, await lockProject(scope, projectId), changes);
    if (changes.clouds || changes.folders) await followProject(scope, projectId);
    const name = saved.after.name[language];
    const message = describeChange(
      saved,
      await knownRulesets(scope),
      await visibleCloudTree(scope),
    );
    await recordEvent(scope, 'project.changed', name, { message });
  },
});

export const removeProject = route(calls.removeProject, {
  needs: 'projects.manage',
  async handle({ body, scope, language }) {
    const project = await lockProject(scope, body.projectId);
    if (!project.selection) throw providerProjectIsFixed();
    await scope.db
      .deleteFrom('projects')
      .where('organisationId', '=', scope.organisationId)
      .where('id', '=', project.id)
      .execute();
    await dropOrphanedGrants(scope);
    await removeProjectExclusions(scope, project.id);
    await removeProjectQueries(scope, project.id);
    await recordEvent(scope, 'project.removed', project.name[language]);
  },
});

export const listRulesets = route(calls.listRulesets, {
  needs: 'findings.read',
  transaction: false,
  async handle({ language, scope }) {
    const rulesets = await knownRulesets(scope);
    return {
      rulesets: rulesets.map(({ id, name, description, custom }) => ({
        id,
        name: name[language],
        description: description[language],
        custom,
      })),
      controls: [...(await knownControls(scope)).values()].map((control) => ({
        id: control.id,
        name: control.title[language],
        provider: control.provider,
        riskLevel: control.riskLevel,
        rulesets: rulesets.filter((ruleset) => ruleset.includes(control)).map(({ id }) => id),
      })),
    };
  },
});
