import type { RouteDescriptor } from '@zorko/shared/contract/release';
import { formatFile } from '../build/format-file';
import { parseRemoteConfig } from '../build/remote-config';
import { listRemotes } from '../build/workspace';

export const routeTableFile = 'docs/routes.md';

const introduction = `# Routes of the console

\`npm run docs\` writes this page from each remote's \`remote.config.ts\`. The size of a page's table is
remembered under its route's name until sign-out.

| Guard | Otherwise |
| - | - |
| signed in | Goes to \`SignIn\`, and comes back afterwards. Every route has it unless it says "anyone" or "signed out" |
| signed out | Goes to \`ConsoleDashboard\` |
| An ability, such as \`scans.run\` | Goes to \`Unauthorized\`. [Roles](permissions.md) give abilities |
| advanced | Goes to \`ConsoleDashboard\`, which says that the [licence](licences.md) is missing or workload scanning is off |
| not VCD | Goes to \`ConsoleDashboard\` in a project that holds only VMware Cloud Director |
| connected | Goes to \`ConnectionsAddProvider\` while there is no connection. Whoever cannot add one sees "No access" |

## shell

\`/\` goes to \`ConsoleDashboard\`.

| Name | Path |
| - | - |
| \`Unauthorized\` | \`/unauthorized\` |
| \`NotFound\` | Any other |
`;

const code = (text: string): string => `\`${text}\``;

function guardsOf({ access = 'user', ...route }: RouteDescriptor): string {
  if (access !== 'user') return access === 'guest' ? 'signed out' : 'anyone';
  const guards = [
    route.needs && code(route.needs),
    route.advanced && 'advanced',
    route.notInVcd && 'not VCD',
    !route.openInDemo && 'connected',
  ];
  return guards.filter(Boolean).join(', ') || 'signed in';
}

function rowOf(route: RouteDescriptor): string {
  const addresses = [route.path, ...(route.aliases ?? [])].map(code).join(', ');
  return `| ${code(route.name ?? route.path)} | ${addresses} | ${guardsOf(route)} |`;
}

/** The text of the docs' page that lists every route. */
export async function routeTable(root: string): Promise<string> {
  const parts = [introduction];
  for (const name of listRemotes(root)) {
    const { routes } = await parseRemoteConfig(root, name);
    const head = [`## ${name}`, '', '| Name | Path, then aliases | Guards |', '| - | - | - |'];
    parts.push([...head, ...routes.map(rowOf), ''].join('\n'));
  }
  return formatFile(routeTableFile, parts.join('\n'));
}
