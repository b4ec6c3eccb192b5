import type { ScopeKind } from './shapes';

/** All that a scan needs within a project. None of them reads stored data. */
const inProjects = [
  'cloudasset.assets.listIamPolicy',
  'cloudasset.assets.listResource',
  'compute.instances.list',
  'compute.machineTypes.list',
  'compute.networks.getRegionEffectiveFirewalls',
  'compute.projects.get',
  'iam.roles.get',
  'monitoring.timeSeries.list',
  'resourcemanager.projects.get',
  'resourcemanager.projects.getIamPolicy',
];

/** Roles are inherited, so a narrower scope needs these to tell who has access to it. */
const aboveProjects = [
  'iam.roles.get',
  'resourcemanager.folders.get',
  'resourcemanager.folders.getIamPolicy',
  'resourcemanager.organizations.get',
  'resourcemanager.organizations.getIamPolicy',
];

export const googlePermissions = [
  ...new Set([
    ...inProjects,
    ...aboveProjects,
    'resourcemanager.folders.list',
    'resourcemanager.projects.list',
  ]),
].sort();

const services = ['cloudasset', 'cloudresourcemanager', 'iam', 'cloudbilling'];

export interface GoogleSetup {
  scope: ScopeKind;
  /** As typed. Whatever is not an ID stays out of the commands. */
  ids: string[];
}

/** Without `--quiet`, a question about a permission's launch stage would swallow the next pasted line. */
function createRole(name: string, owner: string, permissions: string[]): string {
  return `gcloud iam roles create ${name} ${owner} --quiet \\\n  --permissions ${permissions.join(',')}`;
}

function bind(group: string, id: string, role: string): string {
  return `gcloud ${group} add-iam-policy-binding ${id} \\\n  --member "serviceAccount:$ACCOUNT" --role "${role}" --condition None`;
}

function organizationRole(name: string, permissions: string[], folders?: string[]): string[] {
  const role = `organizations/$ORGANIZATION/roles/${name}`;
  return [
    createRole(name, '--organization "$ORGANIZATION"', permissions),
    ...(folders?.map((id) => bind('resource-manager folders', id, role)) ?? [
      bind('organizations', '"$ORGANIZATION"', role),
    ]),
  ];
}

function grantsOf(scope: ScopeKind, ids: string[]): string[] {
  if (scope === 'organization') return organizationRole('zorkoScanner', googlePermissions);
  const inScope =
    scope === 'folder'
      ? organizationRole('zorkoScanner', googlePermissions, ids[0] ? ids : ["'<FOLDER_ID>'"])
      : (ids[0] ? ids : ['$PROJECT']).flatMap((id) => [
          createRole('zorkoScanner', `--project ${id}`, inProjects),
          bind('projects', id, `projects/${id}/roles/zorkoScanner`),
        ]);
  return [...inScope, ...organizationRole('zorkoInheritance', aboveProjects)];
}

export function googleSetupCommands({ scope, ids }: GoogleSetup): string {
  const shape = scope === 'cloud' ? /^[a-z][a-z\d-]{4,29}$/ : /^\d{1,30}$/;
  const valid = [...new Set(ids)].filter((id) => shape.test(id));
  return [
    `PROJECT='${(scope === 'cloud' && valid[0]) || '<PROJECT_ID>'}'`,
    `ORGANIZATION='${(scope === 'organization' && valid[0]) || '<ORGANIZATION_ID>'}'`,
    'ACCOUNT="zorko-scanner@$PROJECT.iam.gserviceaccount.com"',
    'gcloud services enable --project "$PROJECT" \\',
    `  ${services.map((name) => `${name}.googleapis.com`).join(' ')}`,
    'gcloud iam service-accounts create zorko-scanner --project "$PROJECT"',
    bind('projects', '"$PROJECT"', 'roles/serviceusage.serviceUsageConsumer'),
    ...grantsOf(scope, valid),
    'gcloud iam service-accounts keys create zorko-key.json --iam-account "$ACCOUNT"',
  ].join('\n');
}
