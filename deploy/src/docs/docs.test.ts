import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWorkspace, repository } from '../testing/workspace';
import { docsUrl, renderMarkdown } from './render-markdown';
import { routeTable, routeTableFile } from './route-table';
import { readDocs, writeDocs } from './write-docs';

it('has no link in docs/ to a page, heading or picture that does not exist', () => {
  const { pages, attachments } = readDocs(repository);
  const targets = [
    ...attachments,
    ...pages.flatMap(({ file, anchors }) => [
      file,
      ...anchors.map((anchor) => `${file}#${anchor}`),
    ]),
  ].map(docsUrl);
  const broken = pages.flatMap(({ file, links }) =>
    links.filter((link) => !targets.includes(link)).map((link) => `${file}: ${link}`),
  );
  expect(broken).toEqual([]);
});

it('lists every route as its remote declares it, or else needs `npm run docs`', async () => {
  const page = readFileSync(join(repository, routeTableFile), 'utf8');
  expect(page).toBe(await routeTable(repository));
  expect(page).toMatch(/`ReportsCVE` +\| `\/reports\/vuls\/cves` +\| advanced, not VCD, connected/);
});

it.each([
  ['[AWS](aws.md#set-up)', '<a href="/docs/guides/aws#set-up">AWS</a>'],
  ['[Top](../limits.md)', '<a href="/docs/limits">Top</a>'],
  ['[Guide](../ru/README.md)', '<a href="/docs/ru">Guide</a>'],
  ['[Site](https://example.com/a.md)', '<a href="https://example.com/a.md">Site</a>'],
  ['See [the code](../../server/src).', '<p>See the code.</p>'],
  ['![Menu](menu.png)', '<img src="/docs/guides/menu.png" alt="Menu" />'],
  ['## `zorko scan`, in CI', '<h2 id="zorko-scan-in-ci">'],
  ['# Twice\n# Twice', '<h1 id="twice-1">'],
  ['Open /reports/<section>', '/reports/&#60;section&#62;'],
])('renders %j', (markdown, html) => {
  expect(renderMarkdown('guides/start.md', markdown).html).toContain(html);
});

it('leads from the start page to every page, in two links at most', () => {
  const { pages } = readDocs(repository);
  const linksOf = (urls) =>
    pages
      .filter(({ file }) => urls.includes(docsUrl(file)))
      .flatMap(({ links }) => links.map((link) => link.split('#')[0]));
  const listed = linksOf(['/docs/', '/docs/ru']);
  const reached = [...listed, ...linksOf(listed), '/docs/'];
  const generated = /^reference\//;
  const lost = pages.filter(
    ({ file }) => !generated.test(file) && !reached.includes(docsUrl(file)),
  );
  expect(lost.map(({ file }) => file)).toEqual([]);
});

it('names in the Russian guide only buttons and pages that the console has', () => {
  const read = (file) => readFileSync(join(repository, file), 'utf8');
  const texts = readdirSync(repository)
    .flatMap((name) => [`${name}/src/locales/ru.po`, `${name}/remote.config.ts`])
    .concat('shared/src/contract/compliance.ts')
    .filter((file) => existsSync(join(repository, file)))
    .map(read)
    .join('');
  const labels = readdirSync(join(repository, 'docs/ru'))
    .flatMap((file) => [...read(`docs/ru/${file}`).matchAll(/\*\*([^*]+)\*\*/g)])
    .flatMap(([, path]) => path.replaceAll(/\s+/g, ' ').split(' → '));
  const isShown = (label) => texts.includes(`"${label}"`) || texts.includes(`'${label}'`);
  expect(labels.length).toBeGreaterThan(50);
  expect(labels.filter((label) => !isShown(label))).toEqual([]);
});

it('writes each page in its language, with the menu of that language’s start page', () => {
  const workspace = createWorkspace({
    'docs/README.md': '# Manual\n\nHello.\n\n## Connect\n\n- [AWS](aws.md)',
    'docs/aws.md': '# Connect AWS\n\nUse a role.',
    'docs/ru/README.md': '# Руководство\n\n## Начало\n\n- [Шаги](start.md)',
    'docs/ru/start.md': '# Первые шаги',
  });
  workspace.copy('shell/src/favicon.svg');
  writeDocs(workspace.root, join(workspace.root, 'site'));

  const read = (file) => readFileSync(join(workspace.root, 'site', file), 'utf8');
  expect(read('index.html')).toContain('<a href="/docs/aws">AWS</a>');
  expect(read('aws.html')).toContain('<p>Use a role.</p>');
  expect(read('aws.html')).toContain('<a href="/docs/aws" aria-current="page">AWS</a>');
  expect(read('aws.html')).not.toContain('Hello.');
  expect(read('ru.html')).toContain('<html lang="ru">');
  expect(read('ru/start.html')).toContain('<h2>Начало</h2>');
  expect(read('ru/start.html')).toContain('<a href="/docs/" lang="en">English</a>');
  workspace.remove();
});
