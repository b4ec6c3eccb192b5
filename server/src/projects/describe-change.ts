import type { Text } from '@zorko/shared/contract/language';
import { qualifiedFolder } from '@zorko/shared/contract/projects';
import type { CloudTree } from '../connections/cloud-tree';
import type { Project } from './read-projects';
import type { Ruleset } from './rulesets';
import type { SavedProject } from './save-project';

/** Nothing for an empty list, so that it drops out of `joinNotes`. */
export function listNote(label: Text, items: string[]): Text | undefined {
  if (items.length === 0) return undefined;
  return { en: `${label.en}: ${items.join(', ')}`, ru: `${label.ru}: ${items.join(', ')}` };
}

/** The message of an audit log entry. */
export function joinNotes(notes: (Text | false | undefined)[]): Text | undefined {
  const present = notes.filter((note) => typeof note === 'object');
  if (present.length === 0) return undefined;
  return { en: present.map(({ en }) => en).join('. '), ru: present.map(({ ru }) => ru).join('. ') };
}

function placesOf({ selection }: Project): string[] {
  return (selection ?? []).flatMap(({ cloudId, folderIds }) =>
    folderIds.length > 0 ? folderIds.map((id) => qualifiedFolder(cloudId, id)) : cloudId,
  );
}

/** A place is named beside its id, unless no connection reaches it any more. */
function placeNamer(tree: CloudTree): (place: string) => string {
  const names = new Map<string, string>();
  for (const cloud of [...tree.values()].flat()) {
    names.set(cloud.id, cloud.name);
    for (const { id, name } of cloud.folders) {
      names.set(qualifiedFolder(cloud.id, id), `${cloud.name}/${name}`);
    }
  }
  return (place) => {
    const name = names.get(place);
    return name && name !== place ? `${name} (${place})` : place;
  };
}

function without(items: string[], others: string[]): string[] {
  const dropped = new Set(others);
  return items.filter((item) => !dropped.has(item));
}

export function describeChange(
  { before, after, granted, revoked }: SavedProject,
  rulesets: Ruleset[],
  tree: CloudTree,
): Text | undefined {
  const named = (id: string): string =>
    rulesets.find((ruleset) => ruleset.custom && ruleset.id === id)?.name.en ?? id;
  const [placesBefore, placesAfter] = [placesOf(before), placesOf(after)];
  const withName = placeNamer(tree);
  const formerNames = without([before.name.en], [after.name.en, '']);
  return joinNotes([
    listNote({ en: 'Former name', ru: 'Прежнее название' }, formerNames),
    listNote({ en: 'Added', ru: 'Добавлено' }, without(placesAfter, placesBefore).map(withName)),
    listNote({ en: 'Removed', ru: 'Убрано' }, without(placesBefore, placesAfter).map(withName)),
    listNote(
      { en: 'Ruleset', ru: 'Набор правил' },
      without([after.ruleset], [before.ruleset]).map(named),
    ),
    listNote(
      { en: 'Controls turned off', ru: 'Выключены проверки' },
      without(after.skippedControls, before.skippedControls),
    ),
    listNote(
      { en: 'Controls turned on', ru: 'Включены проверки' },
      without(before.skippedControls, after.skippedControls),
    ),
    listNote({ en: 'Access granted', ru: 'Доступ выдан' }, granted),
    listNote({ en: 'Access revoked', ru: 'Доступ отозван' }, revoked),
  ]);
}
