import { measuredAs, week } from '../cost/testing/subjects';
import { describeWithData, publishedCpu, publishedFiles } from '../testing/published-data';
import { inPeriods } from './periods';
import { periodMs } from './series';
import { mean, percentile, usageAt } from './usage';

describeWithData('real CPU series', () => {
  it('give the published mean and percentiles', () => {
    const series = publishedFiles('cpu/');
    expect(series).toHaveLength(5);
    for (const { path, expected } of series) {
      const values = publishedCpu(path).map(({ average }) => average);
      const ascending = Float64Array.from(values).sort();
      expect({
        samples: values.length,
        mean: Number(mean(values).toFixed(6)),
        p90: percentile(ascending, 0.9),
        p95: percentile(ascending, 0.95),
        p99_5: percentile(ascending, 0.995),
        max: percentile(ascending, 1),
      }).toEqual((({ first, last, min, ...rest }) => rest)(expected));
    }
  });
});

it('takes the nearest rank exactly, at every percentile on offer', () => {
  const values = Array.from({ length: 200 }, (_, index) => index + 1);
  for (let rank = 100; rank <= 200; rank += 1) expect(percentile(values, rank / 200)).toBe(rank);
});

it('sums a week up by its average, its hourly maxima, its peak and its percentiles', () => {
  const [usage] = measuredAs(week('cpu', (hour) => ({ average: hour, maximum: hour + 10 }))).usage;
  expect(usage).toMatchObject({ hours: 168, average: 83.5, hourlyMaximum: 93.5, peak: 177 });
  expect([0.5, 0.9, 0.995].map((fraction) => usageAt(usage, fraction))).toEqual([83, 151, 167]);
});

it('merges the points of one period, and makes no zero of what is not a number', () => {
  const points = [
    { time: periodMs + 1, average: 10 },
    { time: 5, average: NaN },
    { time: periodMs + 2, average: 30, maximum: 70 },
  ];
  expect(inPeriods(points, periodMs)).toEqual([{ time: periodMs, average: 20, maximum: 70 }]);
});
