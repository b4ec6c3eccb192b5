import { compareDigits, compareLists, splitEpochAndRelease, type VersionOrder } from './order';

function weight(character: string | undefined): number {
  if (character === undefined) return 0;
  if (character === '~') return -1;
  return character.charCodeAt(0) + (/[a-z]/i.test(character) ? 0 : 256);
}

function comparePart(first: string, second: string): number {
  if (first === second) return 0;
  // Splitting on a group puts text at even places and digits at odd ones.
  return compareLists(first.split(/(\d+)/), second.split(/(\d+)/), (left = '', right = '', index) =>
    index % 2
      ? compareDigits(left, right)
      : compareLists([...left], [...right], (one, other) => weight(one) - weight(other)),
  );
}

/** https://www.debian.org/doc/debian-policy/ch-controlfields.html#version */
export const debianOrder: VersionOrder = {
  accepts: (version) => /^\d[\w.+~:-]*$/.test(version),
  compare: (first, second) =>
    compareLists(splitEpochAndRelease(first), splitEpochAndRelease(second), (left, right) =>
      comparePart(left ?? '', right ?? ''),
    ),
};
