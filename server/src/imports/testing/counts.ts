export function tally(values: string[]): Record<string, number> {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

/** A scanner's counts by severity, under our names of the levels. */
export function byRiskLevel(counts: Record<string, number>): Record<string, number> {
  return tally(
    Object.entries(counts).flatMap(([word, count]) => {
      const level = word[0].toUpperCase() + word.slice(1).toLowerCase();
      return Array(count).fill(level === 'Negligible' ? 'Low' : level);
    }),
  );
}
