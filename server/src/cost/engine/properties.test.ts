import fc from '../../testing/fast-check';
import { machineShapes } from '../../providers/yc/machine-shapes';
import { machine, price, resultsOf, week } from '../testing/subjects';
import { capacityOf, compareShapes } from './catalogue';
import { Decimal } from './money';
import { countOnce, totalsOf } from './totals';

const shapes = machineShapes().filter(({ family }) => family === 'standard-v3');
const amount = (digits) =>
  fc.nat(10 ** 7).map((units) => new Decimal(units).div(10 ** digits).toFixed(digits));
const levels = fc.array(fc.nat(70), { minLength: 1, maxLength: 12 });
const seriesOf = (metric, values) => week(metric, (hour) => values[hour % values.length]);

const machines = fc
  .tuple(fc.constantFrom(...shapes), levels, fc.option(levels))
  .map(([shape, cpu, memory]) =>
    machine(shape, seriesOf('cpu', cpu), ...(memory ? [seriesOf('memory', memory)] : [])),
  );

const settings = fc.record({
  costOptBasis: fc.constantFrom('avg', 'max'),
  costOptDiscount: fc.nat(9900).map((points) => points / 10_000),
  costOptCpuPercentile: fc.constantFrom(0.5, 0.9, 0.95, 0.995),
  costOptCpuHeadroom: fc.nat(100),
  costOptMemHeadroom: fc.nat(100),
  costOptMemConstantSize: fc.boolean(),
});

const priceLists = fc
  .tuple(amount(6), amount(6), amount(6), amount(7))
  .map(([full, half, fifth, memory]) => [
    ...Object.entries({ 100: full, 50: half, 20: fifth }).map(([share, each]) =>
      price('core', `standard-v3/${share}`, each),
    ),
    price('memory', 'standard-v3', memory),
  ]);

it('never saves more than the resource costs, whatever the prices or the bill', () => {
  fc.assert(
    fc.property(
      machines,
      settings,
      priceLists,
      fc.option(amount(5)),
      (one, settings, prices, billed) => {
        const effectiveCost = billed ? { amount: billed, currency: 'RUB' } : undefined;
        const results = Object.values(resultsOf({ ...one, effectiveCost }, { settings, prices }));
        for (const { advice } of results.filter(({ status }) => status === 'fail')) {
          const economy = new Decimal(advice.economy.amount);
          expect(economy.gt(0) && economy.lte(advice.currentCost.amount)).toBe(true);
          expect(economy.plus(advice.advisedCost.amount).toFixed(2)).toBe(
            advice.currentCost.amount,
          );
        }
      },
    ),
  );
});

it('never advises a smaller shape for more headroom, nor one that does not exist', () => {
  fc.assert(
    fc.property(machines, settings, fc.nat(50), fc.nat(50), (one, less, moreCpu, moreMemory) => {
      const advisedWith = (settings) =>
        resultsOf(one, { settings, prices: [] })['yc.compute.under-used'].advice?.advised;
      const first = advisedWith(less);
      const second = advisedWith({
        ...less,
        costOptCpuHeadroom: less.costOptCpuHeadroom + moreCpu,
        costOptMemHeadroom: less.costOptMemHeadroom + moreMemory,
      });
      if (!second) return;
      expect(compareShapes(second, first)).toBeGreaterThanOrEqual(0);
      // Memory is sold by the core, so more of it may take more cores at a lower fraction.
      const cpuOnly = advisedWith({
        ...less,
        costOptCpuHeadroom: less.costOptCpuHeadroom + moreCpu,
      });
      expect(capacityOf(cpuOnly)).toBeGreaterThanOrEqual(capacityOf(first));
      if (second.cores === first.cores) {
        expect(capacityOf(second)).toBeGreaterThanOrEqual(capacityOf(first));
      }
      expect(shapes.some((shape) => compareShapes(shape, second) === 0)).toBe(true);
    }),
    { numRuns: 200 },
  );
});

it('lowers the core fraction of an idle machine whose memory needs all its cores', () => {
  const shape = shapes.find(
    ({ cores, coreFraction, memoryGb }) => cores === 4 && coreFraction === 50 && memoryGb === 12,
  );
  const idle = machine(shape, seriesOf('cpu', [0]), seriesOf('memory', [55]));
  const advisedWith = (costOptMemHeadroom) =>
    resultsOf(idle, { settings: { costOptMemHeadroom }, prices: [] })['yc.compute.under-used']
      .advice.advised;
  expect(advisedWith(22)).toMatchObject({ cores: 2, coreFraction: 100, memoryGb: 10 });
  expect(advisedWith(52)).toMatchObject({ cores: 4, coreFraction: 20, memoryGb: 12 });
});

it('gives totals that equal the sum of their rows, however they are grouped', () => {
  const saving = fc.record({
    resourceId: fc.constantFrom(...'abcdefgh'),
    controlId: fc.constantFrom('idle', 'under-used', 'stopped'),
    economy: fc.option(fc.record({ amount: amount(2), currency: fc.constantFrom('RUB', 'USD') })),
  });
  const kopecks = (amounts, code) =>
    amounts.reduce(
      (sum, one) => sum + (one?.currency === code ? BigInt(one.amount.replace('.', '')) : 0n),
      0n,
    );
  fc.assert(
    fc.property(fc.array(saving), (savings) => {
      const rows = countOnce(savings);
      const counted = rows.filter((row) => row.counted);
      const parts = ['idle', 'under-used', 'stopped'].flatMap(
        (id) => totalsOf(rows.filter(({ controlId }) => controlId === id)).economy,
      );
      expect(counted).toHaveLength(new Set(savings.map(({ resourceId }) => resourceId)).size);
      for (const code of ['RUB', 'USD']) {
        const total = kopecks(totalsOf(rows).economy, code);
        expect(total).toBe(
          kopecks(
            counted.map(({ economy }) => economy),
            code,
          ),
        );
        expect(total).toBe(kopecks(parts, code));
      }
    }),
  );
});
