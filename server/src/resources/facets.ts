import type { Language } from '@zorko/shared/contract/language';
import { kindNames } from '../dictionary/names';
import { placeLabels, type FacetOption } from '../findings/facets';
import { sortByLabels } from '../findings/label-order';
import { placeTraits } from '../findings/selection';
import { findResourceType } from '../providers/registry';
import type { Profile } from './kept-counts';
import { choiceOf, kindOf, profileTraits, type ListName, type Selection } from './selection';
import { exposureNames, privilegeNames } from './traits';

export function typeNameOf(type: string, language: Language): string {
  return findResourceType(type)?.name[language] ?? type;
}

const profileLabels: Record<
  keyof typeof profileTraits,
  (profile: Profile, language: Language) => string
> = {
  kinds: ({ type }, language) => kindNames[kindOf(type)][language],
  types: ({ type }, language) => typeNameOf(type, language),
  exposures: ({ exposure }, language) => exposureNames[exposure ?? 'unknown'][language],
  privileges: ({ privilege }, language) => privilegeNames[privilege ?? 'unknown'][language],
};

const fixedOrders: Partial<Record<ListName, string[]>> = {
  kinds: Object.keys(kindNames),
  exposures: Object.keys(exposureNames),
  privileges: Object.keys(privilegeNames),
};

/** An option's count is the total that choosing it alone in its own list would give. */
export async function facetOf(selection: Selection, name: ListName): Promise<FacetOption[]> {
  const { language } = selection.scope;
  const sums = await selection.sums();
  const { hasPlace, hasMeaning } = choiceOf({ ...selection.filter, [name]: null });
  const options = new Map<string, FacetOption>();
  function add(value: string | null, label: string, count: number): void {
    if (value === null) return;
    const option = options.get(value) ?? { value, label, count: 0 };
    option.count += count;
    options.set(value, option);
  }

  if (name === 'cloudIds' || name === 'regions' || name === 'namespaces') {
    for (const { place, count } of sums.byPlace) {
      add(
        placeTraits[name](place),
        placeLabels[name](place, language),
        hasPlace(place) ? count : 0,
      );
    }
  } else {
    for (const { meaning, count } of sums.byCode) {
      const label = profileLabels[name](meaning, language);
      add(profileTraits[name](meaning), label, hasMeaning(meaning) ? count : 0);
    }
  }

  const order = fixedOrders[name] ?? [];
  const shown = [...options.values()].filter(
    ({ value, count }) => count > 0 || selection.filter[name]?.includes(value),
  );
  return sortByLabels(shown, language, ({ label }) => [label]).sort(
    (a, b) => order.indexOf(a.value) - order.indexOf(b.value),
  );
}
