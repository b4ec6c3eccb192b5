import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { descriptorFile, docsFolder } from '../release/layout';
import { checkBuilds, writeBuiltInRelease, type Builds } from './built-in-release';
import { hashSources } from './content-hash';
import { browserSources, docsSources, serverSources } from './sources';
import { listRemotes, selectPackages } from './workspace';

interface Target {
  name: string;
  sources: string[];
  /** A file that a finished build leaves. */
  product: string;
  build(): Promise<void>;
}

/** Where the shell and each remote keep their production builds. */
export function productionBuilds(root: string): Builds {
  const names = ['shell', ...listRemotes(root)];
  return Object.fromEntries(names.map((name) => [name, join(root, name, 'dist')]));
}

// The bundlers are imported late: loading them costs more than a whole build with nothing to do.
function listTargets(root: string): Target[] {
  const dist = join(root, 'dist');
  const docs = join(dist, 'release', docsFolder);
  return [
    {
      name: 'server',
      sources: serverSources,
      product: join(dist, 'zorko.js'),
      build: async () => (await import('./server-bundle')).bundleServer(root, dist),
    },
    ...Object.entries(productionBuilds(root)).map(([name, output]) => ({
      name,
      sources: browserSources(name),
      product: join(output, descriptorFile),
      build: async () => (await import('./browser-bundle')).bundleForBrowser(root, name, output),
    })),
    {
      name: 'docs',
      sources: docsSources,
      product: join(docs, 'index.html'),
      build: async () => (await import('../docs/write-docs')).writeDocs(root, docs),
    },
  ];
}

async function buildIfStale(root: string, target: Target): Promise<void> {
  const stamp = join(root, '.cache/built', target.name);
  const hash = hashSources(root, target.sources);
  const isBuilt = existsSync(target.product) && existsSync(stamp);
  if (isBuilt && readFileSync(stamp, 'utf8') === hash) return;

  console.error(`Building ${target.name}`);
  const started = performance.now();
  rmSync(stamp, { force: true });
  await target.build();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, hash);
  console.error(`Built ${target.name} in ${((performance.now() - started) / 1000).toFixed(1)} s`);
}

/** Builds what is stale among the named packages, or among all. */
export async function buildWorkspace(root: string, requested: string[]): Promise<void> {
  const targets = listTargets(root);
  const selected = selectPackages(
    requested,
    targets.map(({ name }) => name),
  );
  const failures: string[] = [];
  for (const target of targets.filter(({ name }) => selected.includes(name))) {
    await buildIfStale(root, target).catch((error: Error) => {
      failures.push(`${target.name} could not be built.\n${error.message}`);
    });
  }
  if (failures.length > 0) throw new Error(failures.join('\n\n'));

  const builds = Object.fromEntries(
    Object.entries(productionBuilds(root)).filter(([, folder]) =>
      existsSync(join(folder, descriptorFile)),
    ),
  );
  if (!('shell' in builds)) return;

  // A server run from this checkout serves dist/release, where a remote would go live ungated.
  const remotes = listRemotes(root);
  if (selected.every((name) => remotes.includes(name))) checkBuilds(builds);
  else writeBuiltInRelease(join(root, 'dist/release'), builds);
}
