import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { programs, root, runNode } from './programs';
import { tallyOf, workerCount, type Tally } from './steps';

const jestReport = v.pipe(
  v.object({
    numPassedTests: v.number(),
    numFailedTests: v.number(),
    numPendingTests: v.number(),
    numRuntimeErrorTestSuites: v.number(),
  }),
  v.transform((report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests + report.numRuntimeErrorTestSuites,
    skipped: report.numPendingTests,
  })),
);

const playwrightReport = v.pipe(
  v.object({
    stats: v.object({ expected: v.number(), unexpected: v.number(), skipped: v.number() }),
  }),
  v.transform(({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected,
    skipped: stats.skipped,
  })),
);

async function withReport(
  schema: v.GenericSchema<unknown, Tally>,
  runInto: (file: string) => Promise<number>,
): Promise<Tally> {
  const folder = mkdtempSync(join(tmpdir(), 'zorko-report-'));
  const file = join(folder, 'report.json');
  try {
    const status = await runInto(file);
    if (!existsSync(file)) return tallyOf(status);
    return tallyOf(status, v.parse(schema, JSON.parse(readFileSync(file, 'utf8'))));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const jest = [
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  programs.jest,
  '--config=tools/jest.config.mjs',
];

export function runJest(
  parameters: string[],
  env?: NodeJS.ProcessEnv,
  maxWorkers = workerCount,
): Promise<Tally> {
  const workers = `--maxWorkers=${maxWorkers}`;
  return withReport(jestReport, (file) =>
    runNode([...jest, workers, '--json', `--outputFile=${file}`, ...parameters], env),
  );
}

/** The test files that jest would run with these parameters. */
export function listJestSuites(parameters: string[]): string[] {
  const command = [...jest, '--listTests', '--json', ...parameters];
  const output = execFileSync(process.execPath, command, { cwd: root, encoding: 'utf8' });
  return v.parse(v.array(v.string()), JSON.parse(output));
}

export function runPlaywright(project: 'console' | 'peers', specs: string[] = []): Promise<Tally> {
  const options = ['--config=e2e', `--project=${project}`, '--reporter=list,json'];
  return withReport(playwrightReport, (file) =>
    runNode([programs.playwright, 'test', ...specs, ...options], {
      PLAYWRIGHT_JSON_OUTPUT_FILE: file,
    }),
  );
}
