import fc from '../testing/fast-check';
import { sliceGroups } from './page-groups';

it('finds in at most two slices the same rows as paging through all groups', () => {
  const property = fc.property(
    fc.array(fc.nat(6)),
    fc.nat(30),
    fc.nat(12),
    (sizes, offset, size) => {
      const rowsOf = (key) => Array.from({ length: sizes[key] }, (_, row) => `${key}.${row}`);
      const groups = sizes.map((count, key) => ({ key, count }));
      const slices = sliceGroups(groups, offset, size);
      const page = slices.flatMap((slice) =>
        slice.keys.flatMap(rowsOf).slice(slice.offset, slice.offset + slice.limit),
      );
      expect(slices.length).toBeLessThanOrEqual(2);
      expect(page).toEqual([...sizes.keys()].flatMap(rowsOf).slice(offset, offset + size));
    },
  );
  fc.assert(property);
});
