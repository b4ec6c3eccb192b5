import { describeGap } from '../../engine/gap-text';
import { hourMs } from '../../metrics/periods';
import { sizeOfFlavour } from '../../providers/huawei/cost';
import {
  daysAgo,
  machine,
  measuredAs,
  now,
  price,
  resultsOf,
  subject,
  week,
  yandexPrices,
  yandexShape,
} from '../testing/subjects';
import { isBelowPeak } from './sizing';
import { countOnce, rank, totalsOf } from './totals';

const roubles = (amount) => ({ amount, currency: 'RUB' });
const underUsed = (one, options) => resultsOf(one, options)['yc.compute.under-used'];
const only = (one, options) => Object.values(resultsOf(one, options))[0];
const large = yandexShape(16, 64);

describe('an under-used machine', () => {
  const light = machine(large, week('cpu', 20), week('memory', 25));

  it('gets the smallest real shape, with working that adds up', () => {
    const { advice } = underUsed(light, { settings: { costOptDiscount: 0.15 } });
    expect(advice).toMatchObject({
      advised: { cores: 4, coreFraction: 100, memoryGb: 16 },
      currentLines: [
        { quantity: 16, monthly: '12096.0000', price: { source: 'api', date: '2026-03-10' } },
        { quantity: 64, monthly: '12902.4000' },
      ],
      currentCost: roubles('21248.64'),
      advisedCost: roubles('5312.16'),
      economy: roubles('15936.48'),
      basis: 'list',
    });
  });

  it('keeps its memory when that is not measured, or is to stay constant', () => {
    const constant = { settings: { costOptMemConstantSize: true } };
    expect(underUsed(light, constant).advice.advised).toMatchObject({ cores: 4, memoryGb: 64 });
    expect(underUsed(machine(large, week('cpu', 20))).advice.advised.memoryGb).toBe(64);
  });

  it('moves to a fraction of a core when that is enough', () => {
    const { advice } = underUsed(machine(yandexShape(2, 4), week('cpu', 30)));
    expect(advice.advised).toMatchObject({ cores: 2, coreFraction: 50, memoryGb: 4 });
  });

  it('is a candidate by its average, or conservatively by its hourly maxima', () => {
    const spiky = machine(large, week('cpu', { average: 20, maximum: 60 }));
    expect(underUsed(spiky).advice.sizing.map(isBelowPeak)).toEqual([true]);
    expect(underUsed(spiky, { settings: { costOptBasis: 'max' } }).status).toBe('pass');
  });

  it('keeps its advice with no price, and never takes a price from another currency', () => {
    const mixed = [yandexPrices[0], price('memory', 'standard-v3', '0.003', 'hour', 'USD')];
    for (const prices of [[], mixed]) {
      expect(underUsed(light, { prices })).toMatchObject({
        status: 'fail',
        advice: { economy: null },
      });
    }
  });

  it("takes from the user's table only what the API does not price", () => {
    const prices = [price('core', 'standard-v3/100', '9'), price('memory', 'Standard-V3', '1')];
    const { advice } = underUsed(light, {
      prices: [yandexPrices[0]],
      table: { date: '2026-01-31', prices },
    });
    expect(advice.currentLines.map((line) => line.price)).toMatchObject([
      { price: '1.05', source: 'api' },
      { price: '1', source: 'table', date: '2026-01-31' },
    ]);
  });

  it("rests on the bill's cost when that is known, with no second discount", () => {
    const billed = { ...light, effectiveCost: { ...roubles('10000'), month: '2026-03' } };
    expect(underUsed(billed, { settings: { costOptDiscount: 0.5 } }).advice).toMatchObject({
      basis: 'bill',
      billMonth: '2026-03',
      discount: 0,
      economy: roubles('7500.00'),
    });
  });

  it('is moved only to an allowed flavour, and never to a dearer one', () => {
    const names = ['s6.4xlarge.2', 's6.2xlarge.4', 's6.xlarge.8'];
    const shapes = names.map((name) => ({ use: 'vm', ...sizeOfFlavour(name) }));
    const server = {
      ...machine(shapes[0], week('cpu', 10)),
      provider: 'sc',
      type: 'sc.ecs.server',
    };
    const resultWith = (options) => resultsOf(server, { shapes, ...options })['sc.ecs.under-used'];
    const allowing = (...costOptCloudruVmFlavors) =>
      resultWith({ settings: { costOptCloudruVmFlavors } });

    expect(allowing().advice.advised.name).toBe('s6.xlarge.8');
    expect(allowing('s6.2xlarge.4').advice.advised.name).toBe('s6.2xlarge.4');
    expect(allowing('c7').status).toBe('pass');
    const prices = [price('vm', names[0], '10'), price('vm', names[2], '11')];
    expect(resultWith({ prices }).status).toBe('pass');
  });
});

it.each([
  ['s6.small.1', 1, 1],
  ['s6.medium.4', 1, 4],
  ['c7n.large.2', 2, 4],
  ['c6.24xlarge.4', 96, 384],
])('reads the flavour %s', (name, cores, memoryGb) => {
  expect(sizeOfFlavour(name)).toMatchObject({ cores, memoryGb });
});

describe('an idle machine', () => {
  const instance = (state, ...series) =>
    subject(
      'aws.ec2.instance',
      { kind: 'vm', state, size: { name: 'm5.large' } },
      { measured: measuredAs(...series) },
    );
  const statusOf = (one) => resultsOf(one)['aws.ec2.idle']?.status;

  it('is not one whose first of seven daily points alone is low, nor a stopped one with none', () => {
    const points = [1, 80, 80, 80, 80, 80, 80].map((average, day) => ({
      time: +now - (7 - day) * 24 * hourMs,
      average,
    }));
    expect(statusOf(instance('running', { metric: 'cpu', points }))).toBe('unknown');
    expect(
      statusOf(
        instance(
          'running',
          week('cpu', (hour) => (hour < 24 ? 1 : 80)),
        ),
      ),
    ).toBe('pass');
    expect(statusOf(instance('stopped'))).toBeUndefined();
  });

  it('is not one that works an hour a week', () => {
    expect(statusOf(instance('running', week('cpu', 1)))).toBe('fail');
    expect(
      statusOf(
        instance(
          'running',
          week('cpu', (hour) => (hour === 9 ? 90 : 1)),
        ),
      ),
    ).toBe('pass');
  });

  it('is unknown for insufficient data when its metrics cover a day', () => {
    const { metric, points } = week('cpu', 1);
    const lastDay = points.filter(({ time }) => time >= +now - 24 * hourMs);
    const { gap } = resultsOf(instance('running', { metric, points: lastDay }))['aws.ec2.idle'];
    expect(describeGap(gap)).toEqual({
      en: 'Insufficient data: advice needs CPU metrics for 150 hours of the last 7 days',
      ru: expect.stringMatching(/^Недостаточно данных: /),
    });
  });

  it('is unknown, naming the permission, when its metrics are refused', () => {
    const gap = { reason: 'denied', permission: 'cloudwatch:GetMetricData' };
    const refused = { ...instance('running'), measured: { usage: [], gap } };
    expect(resultsOf(refused)['aws.ec2.idle']).toMatchObject({ status: 'unknown', gap });
  });
});

describe('what is left behind', () => {
  const storage = { type: 'network-ssd', sizeGb: 100 };

  it('prices a long-stopped machine by its disks', () => {
    const stopped = (stoppedAt) =>
      only(
        subject('yc.compute.instance', {
          kind: 'vm',
          state: 'stopped',
          stoppedAt,
          disks: [storage, storage],
        }),
      );
    expect(stopped(daysAgo(14)).advice).toMatchObject({ days: 14, economy: roubles('2382.00') });
    expect([stopped(daysAgo(13)).status, stopped(undefined).status]).toEqual(['pass', 'unknown']);
  });

  it.each([
    ['yc.compute.disk', (used) => ({ kind: 'disk', storage, attached: used }), '1191.00'],
    ['yc.vpc.address', (used) => ({ kind: 'address', inUse: used }), '432.00'],
    [
      'yc.nlb.balancer',
      (used) => ({ kind: 'balancer', type: 'network', targets: used && 2 }),
      '720.00',
    ],
    ['yc.compute.snapshot', (used) => ({ kind: 'snapshot', sizeGb: 10.5, inUse: used }), '31.50'],
    ['yc.compute.image', (used) => ({ kind: 'image', sizeGb: 10, inUse: used }), '40.00'],
  ])('advises on %s only when it is known to be unused', (type, billableOf, amount) => {
    const prices = [
      ...yandexPrices,
      ...[price('address', '', '0.6'), price('balancer', 'network', '1')],
      ...[price('snapshot', '', '3', 'month'), price('image', '', '4', 'month')],
    ];
    const resultOf = (used) =>
      only(subject(type, billableOf(used), { createdAt: daysAgo(90) }), { prices });
    expect(resultOf(type === 'yc.nlb.balancer' ? 0 : false).advice.economy).toEqual(
      roubles(amount),
    );
    expect([resultOf(true).status, resultOf(undefined).status]).toEqual(['pass', 'unknown']);
  });

  it('counts a bucket of 1 GB as empty', () => {
    const prices = [
      price('bucket', 'STANDARD', '2', 'month'),
      price('bucket', 'COLD', '1.1', 'month'),
    ];
    const bucket = (sizeGb) =>
      only(
        subject(
          'yc.storage.bucket',
          { kind: 'bucket', sizeGb, storageClass: 'STANDARD', hasLifecycle: false },
          { createdAt: daysAgo(200) },
        ),
        { prices },
      );
    expect(bucket(1).status).toBe('pass');
    expect(bucket(1000).advice.economy).toEqual(roubles('900.00'));
  });
});

describe('groups', () => {
  const member = (size, ...series) => ({
    billable: { kind: 'vm', size },
    measured: measuredAs(...series),
  });
  const hostGroup = (members) =>
    only(
      subject(
        'yc.compute.host-group',
        { kind: 'hostGroup', hostType: 'big', hosts: 4 },
        { members },
      ),
      {
        shapes: [{ use: 'host', name: 'big', family: 'host', cores: 100, memoryGb: 700 }],
        prices: [price('host', 'big', '100')],
      },
    );

  it('packs whole machines onto hosts', () => {
    const { advice } = hostGroup([60, 60, 60].map((cores) => member(yandexShape(cores, 60))));
    expect(advice).toMatchObject({
      advised: { count: 3 },
      hostGroup: { totalCores: 400, allocatedCores: 180 },
      economy: roubles('72000.00'),
    });
  });

  it('saves nothing on hosts with a fractional machine, and knows nothing without the list', () => {
    expect(hostGroup([member(yandexShape(2, 4, 50))]).advice.economy).toEqual(roubles('0.00'));
    expect(hostGroup(null).status).toBe('unknown');
  });

  it('takes nodes away only when their memory is measured too', () => {
    const size = yandexShape(4, 16);
    const group = (...series) =>
      only(
        subject(
          'yc.k8s.node-group',
          { kind: 'nodeGroup', size, nodes: 6 },
          { members: Array(6).fill(member(size, ...series)) },
        ),
      );
    expect(group(week('cpu', 10), week('memory', 45)).advice).toMatchObject({
      advised: { count: 3 },
      economy: roubles('18748.80'),
    });
    expect(group(week('cpu', 10)).status).toBe('unknown');
  });
});

describe("a container's requests", () => {
  const mebibytes = (count) => count * 2 ** 20;
  const workload = (container, autoscaler, ...series) =>
    only(
      subject(
        'k8s.workload',
        { kind: 'workload', replicas: 2, autoscaler, containers: [{ name: 'app', ...container }] },
        { measured: measuredAs(...series) },
      ),
    );

  it('never go below a rare peak of memory', () => {
    const memory = week(
      'memory',
      (hour) => ({ average: mebibytes(200), maximum: mebibytes(hour === 70 ? 1100 : 210) }),
      'app',
    );
    const { advice } = workload({ memory: mebibytes(4096) }, {}, memory);
    expect(advice.sizing).toMatchObject([
      { peak: expect.closeTo(mebibytes(1100), -4), advised: mebibytes(1104) },
    ]);
  });

  it.each([80, 40])(
    'do not shrink again and again under an autoscaler that targets %d%%',
    (cpuTarget) => {
      let cpu = 1;
      for (let round = 0; round < 3; round += 1) {
        const result = workload(
          { cpu },
          { cpuTarget },
          week('cpu', (cpu * cpuTarget) / 100, 'app'),
        );
        cpu = result.advice?.advised.cores ?? cpu;
      }
      expect(cpu).toBe(1);
      expect(workload({ cpu }, {}, week('cpu', 0.4, 'app')).advice.advised.cores).toBe(0.4);
    },
  );
});

describe('totals', () => {
  const rows = countOnce([
    { resourceId: 'a', controlId: 'idle', economy: roubles('100.10') },
    { resourceId: 'a', controlId: 'under-used', economy: roubles('70.00') },
    { resourceId: 'b', controlId: 'idle', economy: { amount: '500.00', currency: 'USD' } },
    { resourceId: 'c', controlId: 'idle', economy: roubles('0.20') },
    { resourceId: 'd', controlId: 'idle', economy: null },
  ]);

  it('count overlapping advice once, and never add two currencies', () => {
    expect(totalsOf(rows)).toEqual({
      economy: [roubles('100.30'), { amount: '500.00', currency: 'USD' }],
      count: 5,
      unpriced: 1,
    });
  });

  it('compare amounts only within a currency', () => {
    const ranked = rank(rows, ({ economy }) => (economy ? [economy] : []));
    expect(ranked.map(({ resourceId }) => resourceId).join('')).toBe('aacbd');
  });
});
