import * as v from 'valibot';
import { defineCall, nothing, openEnum } from './call';
import { controlTypes, resourceKinds } from './vocabulary';

const named = { id: v.string(), name: v.string() };

const typeGroup = v.object({ ...named, types: v.array(v.string()) });

export const dictionarySchema = v.object({
  /** Of the product and this server. */
  name: v.string(),
  description: v.string(),
  version: v.string(),
  providers: v.array(v.object({ ...named, controlType: openEnum(controlTypes) })),
  /** Resource types. */
  resources: v.array(
    v.object({
      ...named,
      provider: v.string(),
      service: v.string(),
      kind: openEnum(resourceKinds),
    }),
  ),
  /** The kinds that resource types are sorted into, whatever their provider. */
  resourcesEx: v.array(typeGroup),
  /** The console's list of each kind. */
  urlResourcesEx: v.array(v.object({ id: v.string(), url: v.string() })),
  /** What counts as an asset of a licence. */
  devices: v.array(typeGroup),
  /** The codes that a price table accepts. */
  currency: v.array(v.string()),
  categories: v.array(v.object(named)),
  /** Most serious first. */
  risks: v.array(v.object({ ...named, severity: v.number() })),
  licenseTypes: v.array(v.object(named)),
  /** Control types. */
  types: v.array(v.object(named)),
});
export type Dictionary = v.InferOutput<typeof dictionarySchema>;

export const getTypes = defineCall({
  name: 'getTypes',
  summary:
    "Providers, resource types, categories, risks and control types in the caller's language",
  body: nothing,
  answer: dictionarySchema,
});
