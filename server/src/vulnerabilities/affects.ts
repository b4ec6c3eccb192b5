import type { Affected, RangeEvent } from './feeds';
import type { VersionOrder } from './versions/order';

export type Verdict =
  | { status: 'affected'; fixedVersion?: string }
  | { status: 'clear' | 'unknown' };

const isStart = ({ kind, version }: RangeEvent): boolean =>
  kind === 'introduced' && version === '0';

/** At one version, a fix ends the span before it, and `lastAffected` the span that it starts. */
const tieBreak = { fixed: 0, limit: 0, introduced: 1, lastAffected: 2 };

/** A span that is fixed at the version that introduces it holds no version. */
function withoutEmptySpans(events: RangeEvent[], order: VersionOrder): RangeEvent[] {
  const opensEmpty = (index: number): boolean => {
    const [start, end] = [events[index], events[index + 1]];
    if (start?.kind !== 'introduced' || end?.kind !== 'fixed' || isStart(start)) return false;
    const isRead = order.accepts(start.version) && order.accepts(end.version);
    return isRead && order.compare(start.version, end.version) === 0;
  };
  return events.filter((_, index) => !opensEmpty(index) && !opensEmpty(index - 1));
}

/** https://ossf.github.io/osv-schema/#evaluation */
function judgeRange(events: RangeEvent[], version: string, order: VersionOrder): Verdict {
  const bounds = events.filter((event) => !isStart(event) && event.version !== '*');
  if (!bounds.every((event) => order.accepts(event.version))) return { status: 'unknown' };
  const limits = bounds.filter(({ kind }) => kind === 'limit');
  if (limits.length > 0 && limits.every((limit) => order.compare(version, limit.version) >= 0)) {
    return { status: 'clear' };
  }
  bounds.sort((a, b) => order.compare(a.version, b.version) || tieBreak[a.kind] - tieBreak[b.kind]);

  let inside = events.some(isStart);
  for (const event of bounds.filter(({ kind }) => kind !== 'limit')) {
    const position = order.compare(version, event.version);
    if (event.kind === 'lastAffected' ? position > 0 : position >= 0) {
      inside = event.kind === 'introduced';
    } else if (inside && event.kind === 'fixed') {
      return { status: 'affected', fixedVersion: event.version };
    } else if (event.kind === 'lastAffected') {
      break;
    }
  }
  return { status: inside ? 'affected' : 'clear' };
}

/** RHEL and its rebuilds ship several streams of one module, and a fix is for one of them. */
function isOtherStream(events: RangeEvent[], version: string): boolean {
  const stream = (text: string): string | undefined =>
    /\.module[+_]el/.test(text) ? /^(?:\d+:)?(\d+)/.exec(text)?.[1] : undefined;
  const fixes = events.filter(({ kind }) => kind === 'fixed');
  return fixes.length > 0 && fixes.every((fix) => stream(fix.version) !== stream(version));
}

export function judge(affected: Affected, version: string, order: VersionOrder): Verdict {
  const verdicts = affected.ranges
    .filter((events) => !isOtherStream(events, version))
    .map((events) => judgeRange(withoutEmptySpans(events, order), version, order));
  const hit = verdicts.find(({ status }) => status === 'affected');
  if (hit) return hit;
  const isListed =
    affected.versions.includes(version) ||
    affected.versions.includes(version.replace(/^v/, '')) ||
    (!verdicts.some(({ status }) => status === 'clear') &&
      affected.versions.some((one) => order.accepts(one) && order.compare(one, version) === 0));
  if (isListed) return { status: 'affected' };
  // A list of versions stands in for a range that cannot be read.
  const isUnread = verdicts.some(({ status }) => status === 'unknown');
  return { status: isUnread && affected.versions.length === 0 ? 'unknown' : 'clear' };
}
