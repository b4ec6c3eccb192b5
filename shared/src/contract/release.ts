import * as v from 'valibot';
import type { Ability } from './abilities';
import { textSchema } from './language';

const routeSchema = v.object({
  /** Unique in a release. A page's size is remembered under it, so it outlives a change of path. */
  name: v.optional(v.string()),
  /** A pattern such as `/reports/:section/:id`. A static segment wins over a parameter. */
  path: v.string(),
  /** Other patterns that redirect here. */
  aliases: v.optional(v.array(v.string())),
  /** `user` (the default) needs a ticket; `guest` sends a signed-in user to the dashboard. */
  access: v.optional(v.picklist(['user', 'guest', 'anyone'])),
  needs: v.optional(v.string()),
  /** Needs the advanced licence and vulnerability availability. */
  advanced: v.optional(v.boolean()),
  notInVcd: v.optional(v.boolean()),
  /** The page shows one project's data, so the project is part of its address. */
  perProject: v.optional(v.boolean()),
  /** The page works before anything is connected. */
  openInDemo: v.optional(v.boolean()),
  /** The path of the menu entry to mark, for a page whose own address starts otherwise. */
  under: v.optional(v.string()),
});

const menuEntryFields = {
  id: v.string(),
  /** The group that holds the entry. Any remote may declare the group, or several may. */
  parent: v.optional(v.string()),
  /** Absent for a group. The guards of the path's route apply to the entry. */
  path: v.optional(v.string()),
  title: textSchema,
  order: v.number(),
  /** Left out of a Cloud Director project's menu, though its address still opens. */
  notInVcd: v.optional(v.boolean()),
  /** Left out while the project's cost is hidden. Its address still opens, to say why. */
  needsCost: v.optional(v.boolean()),
};

const iconSchema = v.array(v.tuple([v.string(), v.record(v.string(), v.string())]));
const menuEntrySchema = v.object({ ...menuEntryFields, icon: v.optional(iconSchema) });
const slotFillSchema = v.object({
  slot: v.string(),
  id: v.string(),
  order: v.number(),
  /** In a slot of tabs, the tab's name. */
  title: v.optional(textSchema),
  /** In a slot of tabs, the kinds of resource that get this tab. All unless given. */
  kinds: v.optional(v.array(v.string())),
  /** Left out, and not loaded, while the project's cost is hidden. Tabs are always offered. */
  needsCost: v.optional(v.boolean()),
});

/** What a remote's build says about it. The shell knows a remote only through this. */
export const descriptorSchema = v.object({
  name: v.string(),
  /** Semver plus content hash, and the name of the remote's folder. */
  version: v.string(),
  /** The versions of `@zorko/shared` that the remote can run on. */
  sharedRange: v.string(),
  entry: v.string(),
  routes: v.array(routeSchema),
  menu: v.array(menuEntrySchema),
  slots: v.array(slotFillSchema),
  /** The subresource integrity hash of every file, by its path in the folder. */
  files: v.record(v.string(), v.string()),
});

/** Export names by module, such as `{ '@zorko/shared/kit': ['Button'] }`. */
export const sharedExportsSchema = v.record(v.string(), v.array(v.string()));

/**
 * What the release gate reads in the `descriptor.json` of the shell and of each remote. Pages are
 * sent without it.
 */
export const dependenciesSchema = v.object({
  /** What the code imports from the parts of `shared` that the shell provides. */
  usedExports: sharedExportsSchema,
  /** The names of the `/api/*` calls that it makes. */
  calls: v.array(v.string()),
  /** The text of its GraphQL documents. One may spread a fragment that another defines. */
  operations: v.array(v.string()),
  /** The slots that its pages show, for remotes to fill. */
  offeredSlots: v.array(v.string()),
});

/** Answers with the release that this browser would get now. A tab with another id is outdated. */
export const releaseUrl = '/release.json';

/** Takes a `LoadError` as JSON by POST, from anyone, and answers 204. */
export const loadErrorsUrl = '/release/load-errors';

export const loadErrorSchema = v.object({
  /** The id of the release that the tab runs. */
  release: v.string(),
  /** The remote whose code did not load or render, or `shell`. */
  remote: v.string(),
  message: v.string(),
});

export const releaseSchema = v.object({
  id: v.string(),
  environment: v.string(),
  shell: v.object({ version: v.string() }),
  remotes: v.record(v.string(), descriptorSchema),
});

export type Descriptor = v.InferOutput<typeof descriptorSchema>;
export type Dependencies = v.InferOutput<typeof dependenciesSchema>;
export type LoadError = v.InferOutput<typeof loadErrorSchema>;
export type Release = v.InferOutput<typeof releaseSchema>;
export type RouteDescriptor = v.InferOutput<typeof routeSchema>;
export type MenuEntry = v.InferOutput<typeof menuEntrySchema>;
export type SlotFill = v.InferOutput<typeof slotFillSchema>;

/** The hand-written half of a descriptor: the default export of a remote's `remote.config.ts`. */
export interface RemoteConfig {
  name: string;
  routes: (RouteDescriptor & { name: string; needs?: Ability })[];
  /** `icon` names a Lucide icon. The build puts its drawing in the descriptor. */
  menu?: (Omit<MenuEntry, 'icon'> & { icon?: string })[];
  slots?: SlotFill[];
}

/** The JSON that the gateway writes into `<script id="zorko-page">` of every page. */
export interface PageConfig {
  release: Release;
  /** This response's CSP nonce, for style elements. */
  nonce: string;
  apiUrl: string;
  graphUrl: string;
  docsUrl: string;
  websiteUrl: string;
  websiteDomain: string;
  /** The address of each environment's console, by its name. This one is always among them. */
  consoleUrls: Record<string, string>;
  /**
   * Where a browser may load an overriding remote from; the CSP admits them. They come from the
   * environment's file or `ZORKO_OVERRIDE_ORIGINS`, and production has none.
   */
  overrideOrigins: string[];
  /** Absent while the captcha is off. With a site key it is Yandex SmartCaptcha, else ALTCHA. */
  captcha?: { siteKey?: string };
}
