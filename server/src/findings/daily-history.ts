import { UserError } from '../platform/user-error';
import { readFirstKeptDay } from '../retention/read-retention';
import { changesOf, resultCodes } from './kept-results';
import { choiceOf, chosenPlaces, type Selection } from './selection';
import {
  figuresByRiskLevel,
  figuresOf,
  type Counted,
  type Figures,
  type RiskLevelFigures,
  type Summary,
} from './summarise';
import { dayMs, dayOf } from './tally';

const maxDays = 366;

export interface DayFigures extends Figures {
  day: number;
  byRiskLevel: RiskLevelFigures[];
}

export function requireDays(days: number): void {
  if (days < 1 || days > maxDays) {
    throw new UserError(
      { en: `days must be from 1 to ${maxDays}`, ru: `В days нужно число от 1 до ${maxDays}` },
      { field: 'days' },
    );
  }
}

/** Oldest first. Days before the first scan or past retention are unknown, and left out. */
export async function dailyHistory(summary: Summary, days: number): Promise<DayFigures[]> {
  requireDays(days);
  const { selection, places } = summary;
  const today = dayOf(selection.scope.services.clock.now());
  const firstScan = places.reduce(
    (earliest, { firstScanAt }) => Math.min(earliest, firstScanAt ? dayOf(firstScanAt) : Infinity),
    Infinity,
  );
  const known = Math.max(await readFirstKeptDay(selection.scope.db), firstScan);
  const first = Math.max(today - days + 1, Math.min(today + 1, known));

  // A day's count is the present one less all later changes.
  const changes = await changesSince(selection, first + 1);
  const counts = new Map<string, Counted>();
  function add({ control: { unscored }, riskLevel, status, excluded, count }: Counted): void {
    const key = `${unscored} ${riskLevel} ${status} ${excluded}`;
    const sum = (counts.get(key)?.count ?? 0) + count;
    counts.set(key, { control: { unscored }, riskLevel, status, excluded, count: sum });
  }
  summary.results.forEach(add);

  const history: DayFigures[] = [];
  for (let day = Math.max(today, ...changes.keys()); day >= first; day -= 1) {
    const ofDay = [...counts.values()];
    if (day <= today) {
      history.push({
        day: day * dayMs,
        ...figuresOf(ofDay),
        byRiskLevel: figuresByRiskLevel(ofDay),
      });
    }
    for (const change of changes.get(day) ?? []) add({ ...change, count: -change.count });
  }
  return history.reverse();
}

/** By day, in the chosen places. Excluded results are among them. */
async function changesSince(selection: Selection, from: number): Promise<Map<number, Counted[]>> {
  const places = await changesOf(selection.scope, chosenPlaces(selection), from);
  const { meanings } = resultCodes;
  const sums = new Map<number, Float64Array>();
  for (const { cells, times } of places) {
    for (let at = 0; at < times.length; at += 1) {
      const day = times[at] ?? 0;
      if (day < from) continue;
      let byCode = sums.get(day);
      if (!byCode) sums.set(day, (byCode = new Float64Array(meanings.length)));
      const code = cells[2 * at] ?? 0;
      byCode[code] = (byCode[code] ?? 0) + (cells[2 * at + 1] ?? 0);
    }
  }

  const { hasMeaning } = choiceOf({
    ...selection,
    filter: { ...selection.filter, excluded: false },
  });
  const chosen = meanings.flatMap(({ controlId, ...result }, code) => {
    const control = selection.controls.get(controlId);
    const isChosen = control && hasMeaning({ ...result, controlId, excluded: false });
    return isChosen ? { code, result: { ...result, control } } : [];
  });
  const changesOn = (byCode: Float64Array): Counted[] =>
    chosen
      .filter(({ code }) => byCode[code])
      .map(({ code, result }) => ({ ...result, count: byCode[code] ?? 0 }));
  return new Map([...sums].map(([day, byCode]) => [day, changesOn(byCode)]));
}
