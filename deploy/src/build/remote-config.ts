import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { descriptorSchema, type Descriptor, type MenuEntry } from '@zorko/shared/contract/release';
import * as v from 'valibot';

const { routes, menu, slots } = descriptorSchema.entries;
const configSchema = v.object({
  name: v.string(),
  routes,
  menu: v.optional(v.array(v.object({ ...menu.item.entries, icon: v.optional(v.string()) })), []),
  slots: v.optional(slots, []),
});
const iconModuleSchema = v.object({ __iconData: v.object({ node: menu.item.entries.icon }) });

async function drawIcon(folder: string, icon: string): Promise<MenuEntry['icon']> {
  const file = join(folder, 'node_modules/lucide-react/dist/esm/icons', `${icon}.mjs`);
  const module: unknown = existsSync(file) && (await import(pathToFileURL(file).href));
  if (!v.is(iconModuleSchema, module)) {
    throw new Error(`remote.config.ts: "${icon}" is not the current name of a Lucide icon.`);
  }
  return module.__iconData.node;
}

/** A remote's `remote.config.ts`, checked. */
export async function parseRemoteConfig(
  root: string,
  name: string,
): Promise<v.InferOutput<typeof configSchema>> {
  const file = join(root, name, 'remote.config.ts');
  // The query gets a watching build past the module cache.
  const url = `${pathToFileURL(file).href}?changed=${statSync(file).mtimeMs}`;
  const parsed = v.safeParse(v.object({ default: configSchema }), await import(url));
  if (!parsed.success) throw new Error(`remote.config.ts:\n${v.summarize(parsed.issues)}`);

  const config = parsed.output.default;
  if (config.name !== name) {
    throw new Error(`remote.config.ts: the name is "${config.name}", but the folder is "${name}".`);
  }
  return config;
}

/** The hand-written half of a remote's descriptor, with its icons drawn. */
export async function readRemoteConfig(
  root: string,
  name: string,
): Promise<Pick<Descriptor, 'name' | 'routes' | 'menu' | 'slots'>> {
  const config = await parseRemoteConfig(root, name);
  const entries = config.menu.map(async ({ icon, ...entry }) =>
    icon ? { ...entry, icon: await drawIcon(join(root, name), icon) } : entry,
  );
  return { ...config, menu: await Promise.all(entries) };
}
