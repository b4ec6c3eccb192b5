import { setTimeout as sleep } from 'node:timers/promises';
import { runSteps, tallyOf } from './steps';

async function run(...results) {
  const lines = [];
  const steps = results.map((result, index) => ({
    name: `Step ${index}`,
    run: async () => result(),
  }));
  const status = await runSteps(steps, { print: (line) => lines.push(line) });
  return { status, last: lines.at(-1), output: lines.join('\n') };
}

it('ends with one line that adds up every step', async () => {
  const result = await run(
    () => tallyOf(0),
    () => tallyOf(0, { passed: 7, failed: 0, skipped: 2 }),
  );
  expect(result).toMatchObject({ status: 0, last: '8 passed, 0 failed, 2 skipped' });
});

it('fails for a runner that crashed without blaming a test', async () => {
  const result = await run(() => tallyOf(1, { passed: 3, failed: 0, skipped: 0 }));
  expect(result).toMatchObject({ status: 1, last: '3 passed, 1 failed' });
});

it('goes on after a step throws, and names it', async () => {
  const result = await run(
    () => Promise.reject(new Error('No browser')),
    () => tallyOf(0),
  );
  expect(result).toMatchObject({ status: 1, last: '1 passed, 1 failed' });
  expect(result.output).toMatch(/No browser[^]*FAIL Step 0/);
});

it('counts every step of a list, and ends them all before the next step', async () => {
  const ended = [];
  const step = (name, delay, status = 0) => ({
    name,
    async run() {
      await sleep(delay);
      ended.push(name);
      return tallyOf(status);
    },
  });
  const lines = [];
  const together = [step('slow', 30, 1), step('quick', 0), step('third', 0)];
  const status = await runSteps([together, step('last', 0)], { print: (line) => lines.push(line) });
  expect([status, lines.at(-1), ended.at(-1)]).toEqual([1, '3 passed, 1 failed', 'last']);
});

it('lets a step beside the stages outlast them all, and still counts its failure', async () => {
  let endStages;
  const stagesEnded = new Promise((resolve) => (endStages = resolve));
  const asked = {};
  const step = (name, work) => ({ name, run: async (yields) => ((asked[name] = yields), work()) });
  const lines = [];
  const status = await runSteps(
    [step('first', () => tallyOf(0)), step('last', () => (endStages(), tallyOf(0)))],
    {
      beside: [step('lint', () => stagesEnded.then(() => sleep(10, tallyOf(1))))],
      print: (line) => lines.push(line),
    },
  );
  expect([status, lines.at(-1)]).toEqual([1, '2 passed, 1 failed']);
  expect(asked).toEqual({ first: false, last: false, lint: true });
});
