import { availableParallelism } from 'node:os';

/** Each worker may hold an embedded database, so memory runs out before cores do. */
export const workerCount = Math.min(availableParallelism(), 4);

export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

export interface Step {
  name: string;
  /** It `yields` when it runs beside other steps, and should leave the cores to them. */
  run(yields?: boolean): Promise<Tally>;
}

/** A program that failed counts as a failure even if it blames no test, as after a crash. */
export function tallyOf(status: number, counted?: Tally): Tally {
  const tally = counted ?? { passed: status === 0 ? 1 : 0, failed: 0, skipped: 0 };
  return status === 0 ? tally : { ...tally, failed: Math.max(tally.failed, 1) };
}

interface Outcome extends Tally {
  name: string;
  seconds: number;
}

async function runStep(
  step: Step,
  print: (line: string) => void,
  yields = false,
): Promise<Outcome> {
  print(`\n== ${step.name}`);
  const started = performance.now();
  const tally = await step.run(yields).catch((error: unknown) => {
    print(String(error));
    return tallyOf(1);
  });
  return { ...tally, name: step.name, seconds: Math.round((performance.now() - started) / 1000) };
}

function describe({ name, seconds, passed, failed, skipped }: Outcome): string {
  const verdict = failed > 0 ? 'FAIL' : passed === 0 && skipped > 0 ? 'skip' : 'ok';
  return `${verdict.padEnd(5)}${name}, ${seconds} s`;
}

/**
 * Runs every step, whatever the earlier ones gave, and ends with one line of totals. The steps of
 * an inner list share the cores, and all of them end before the next begins. The steps `beside`
 * run one after another meanwhile, and fill the time that the stages spend waiting.
 */
export async function runSteps(
  stages: (Step | Step[])[],
  { beside = [], print = console.log }: { beside?: Step[]; print?(line: string): void } = {},
): Promise<number> {
  const outcomes: Outcome[] = [];
  async function runBeside(): Promise<void> {
    for (const step of beside) outcomes.push(await runStep(step, print, true));
  }

  const background = runBeside();
  for (const stage of stages) {
    const waiting = [stage].flat().values();
    const lanes = Array.from({ length: workerCount }, async () => {
      for (const step of waiting) outcomes.push(await runStep(step, print));
    });
    await Promise.all(lanes);
  }
  await background;

  const total = (kind: keyof Tally): number => outcomes.reduce((sum, one) => sum + one[kind], 0);
  print(`\n${outcomes.map(describe).join('\n')}\n`);
  const skipped = total('skipped') > 0 ? `, ${total('skipped')} skipped` : '';
  print(`${total('passed')} passed, ${total('failed')} failed${skipped}`);
  return total('failed') > 0 ? 1 : 0;
}
