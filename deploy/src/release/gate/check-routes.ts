import type { Text } from '@zorko/shared/contract/language';
import type { StoredRelease } from '../layout';
import { labelOf } from '../parts';

/** The shell or the server answers these, so a remote's page there would never open. */
export const reservedPath =
  /^\/(|unauthorized|healthz|readyz|metrics|release\.json|(api|graphql|docs|shell|remotes)(\/.*)?)$/;

/** The router ignores case, a closing slash and the names of parameters. */
function shapeOf(path: string): string {
  const segments = path.toLowerCase().split('/').filter(Boolean);
  return `/${segments.map((segment) => segment.replace(/^:[\w-]+/, ':')).join('/')}`;
}

/** A pattern with an optional segment answers both with it and without. */
function expand(path: string): string[] {
  const optional = /\/([^/]+)\?(?=\/|$)/;
  if (!optional.test(path)) return [shapeOf(path)];
  return [...expand(path.replace(optional, '/$1')), ...expand(path.replace(optional, ''))];
}

export function checkRoutes({ remotes }: StoredRelease): Text[] {
  const owners = new Map<string, string>();
  const faults: Text[] = [];
  for (const remote of Object.values(remotes)) {
    const label = labelOf(remote);
    for (const path of remote.routes.flatMap((route) => [route.path, ...(route.aliases ?? [])])) {
      const shapes = expand(path);
      const rival = shapes.map((shape) => owners.get(shape)).find(Boolean);
      if (shapes.some((shape) => reservedPath.test(shape))) {
        faults.push({
          en: `The route ${path} of ${label} collides with a path of the shell or the server`,
          ru: `Маршрут ${path} в ${label} совпадает с адресом оболочки или сервера`,
        });
      } else if (rival) {
        faults.push({
          en: `The route ${path} of ${label} collides with ${rival}`,
          ru: `Маршрут ${path} в ${label} совпадает с ${rival}`,
        });
      }
      for (const shape of shapes) owners.set(shape, `${path} (${label})`);
    }
  }
  return faults;
}

/** Two pages with one name would share what the console remembers about each. */
export function checkRouteNames({ remotes }: StoredRelease): Text[] {
  const named = Object.values(remotes).flatMap((remote) =>
    remote.routes.map(({ name, path }) => ({ name, place: `${path} (${labelOf(remote)})` })),
  );
  return named.flatMap((route) => {
    const first = named.find(({ name }) => name === route.name);
    if (!route.name || !first || first === route) return [];
    return {
      en: `The routes ${first.place} and ${route.place} are both named ${route.name}`,
      ru: `У маршрутов ${first.place} и ${route.place} одно имя: ${route.name}`,
    };
  });
}

const signInPath = '/signin';

function hasSignIn({ remotes }: StoredRelease): boolean {
  return Object.values(remotes)
    .flatMap(({ routes }) => routes)
    .flatMap((route) => [route.path, ...(route.aliases ?? [])])
    .some((path) => expand(path).includes(signInPath));
}

/** The shell sends every visitor there, so losing the page would lock them all out. */
export function checkSignInStays(current: StoredRelease, next: StoredRelease): Text[] {
  if (!hasSignIn(current) || hasSignIn(next)) return [];
  return [
    {
      en: `No remote would serve ${signInPath}, so nobody could sign in`,
      ru: `Ни один модуль не будет обслуживать ${signInPath}, и никто не сможет войти`,
    },
  ];
}
