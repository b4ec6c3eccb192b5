import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { formatFile } from '../build/format-file';
import { listFiles } from '../build/list-files';
import { listRemotes } from '../build/workspace';
import { updateCatalogues } from '../messages/catalogues';
import { reservedPath } from '../release/gate/check-routes';

const templates = join(import.meta.dirname, 'template');
const validName = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
const longestName = 40;
const usage = 'npm run new-remote NAME ["English title" "Russian title"]';
/** These would be markup or a placeholder in the page and its catalogues. */
const plainTitle = /^[\p{L}\d][\p{L}\d ,.()/+-]*$/u;

function readWords([request = '', english, russian, ...rest]: string[]): Record<string, string> {
  const slug = request.replace(/^mfe-/, '');
  if (!validName.test(slug) || slug.length > longestName || rest.length > 0) {
    throw new Error(
      `Name the remote in up to ${longestName} lower-case Latin letters, digits and hyphens: ${usage}`,
    );
  }
  const capitalised = slug.split('-').map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const title =
    english?.trim() ?? slug.charAt(0).toUpperCase() + slug.slice(1).replaceAll('-', ' ');
  const russianTitle = russian?.trim() ?? title;
  if (![title, russianTitle].every((each) => plainTitle.test(each))) {
    throw new Error(`A title may hold only letters, digits, spaces and , . ( ) / + -: ${usage}`);
  }
  return { slug, component: `${capitalised.join('')}Page`, title, russianTitle };
}

function findRouteOwner(root: string, path: string): string | undefined {
  if (reservedPath.test(path)) return 'Zorko itself';
  return listRemotes(root).find((name) =>
    readFileSync(join(root, name, 'remote.config.ts'), 'utf8').includes(`'${path}'`),
  );
}

/** Makes a remote with a page in the menu, a call of its own, both catalogues and a test. */
export async function scaffoldRemote(root: string, parameters: string[]): Promise<void> {
  const words = readWords(parameters);
  const name = `mfe-${words.slug}`;
  if (existsSync(join(root, name))) throw new Error(`${name} already exists. Choose another name.`);
  const owner = findRouteOwner(root, `/${words.slug}`);
  if (owner) throw new Error(`${owner} already has the route /${words.slug}. Choose another name.`);

  const fill = (text: string): string =>
    text.replace(/__(\w+?)__/g, (whole, word: string) => words[word] ?? whole);
  for (const template of listFiles(templates)) {
    const filepath = join(root, name, fill(template.replace(/\.template$/, '')));
    const text = fill(readFileSync(join(templates, template), 'utf8'));
    mkdirSync(dirname(filepath), { recursive: true });
    // Where a line breaks depends on the length of the name.
    writeFileSync(filepath, filepath.endsWith('.po') ? text : await formatFile(filepath, text));
  }
  await updateCatalogues(root, name);
  console.log(`Made ${name}, with a page at /${words.slug}. To see it: cd ${name} && npm run dev`);
}
