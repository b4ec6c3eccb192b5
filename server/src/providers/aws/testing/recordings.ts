import { describeWithData, publishedPath, publishedText } from '../../../testing/published-data';

export const recordingsFolder = publishedPath('recorded/aws');

/** What `recorded` has handed out and no test has taken from the list. */
const untouched = new Set();

/** Fails when a test picks some of a recording's answers and leaves the others. */
export function describeRecorded(title, defineTests) {
  describeWithData(title, () => {
    afterEach(() => {
      const left = [...untouched];
      untouched.clear();
      expect(left).toEqual([]);
    });
    defineTests();
  });
}

/** Dates were recorded as Python's, and an error is a setting that was never made. */
export function recorded(call, field) {
  const revive = (_, value) =>
    value?.__class__ === 'datetime'
      ? new Date(Date.UTC(value.year, value.month - 1, value.day, value.hour, value.minute))
      : value;
  const bodies = JSON.parse(publishedText(`recorded/aws/${call}.json`), revive);
  const items = field ? bodies.flatMap((body) => (body.Error ? [undefined] : body[field])) : bodies;
  for (const index of items.keys()) untouched.add(`${call} ${index}`);
  return new Proxy(items, {
    get(target, key) {
      untouched.delete(`${call} ${String(key)}`);
      return target[key];
    },
  });
}
