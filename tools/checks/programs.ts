import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../bootstrap/run.mjs';
import { tallyOf, type Step } from './steps';

export const root = join(import.meta.dirname, '../..');

export const programs = {
  bootstrap: 'tools/bootstrap.mjs',
  eslint: 'tools/node_modules/eslint/bin/eslint.js',
  jest: 'tools/node_modules/jest/bin/jest.js',
  oxfmt: 'tools/node_modules/oxfmt/bin/oxfmt',
  playwright: 'e2e/node_modules/@playwright/test/cli.js',
  // The native compiler. The `typescript` package is for ESLint and the reports, which need its API.
  tsc: 'tools/node_modules/typescript-native/bin/tsc',
};

export async function runNode(
  parameters: string[],
  env: NodeJS.ProcessEnv = {},
  yields = false,
): Promise<number> {
  const options = { cwd: root, env: { ...process.env, ...env }, yields };
  const { status, interrupted } = await run(process.execPath, parameters, options);
  if (interrupted) process.exit(status || 1);
  return status;
}

export function programStep(name: string, parameters: string[]): Step {
  return { name, run: async (yields) => tallyOf(await runNode(parameters, {}, yields)) };
}

export function listPackages(): string[] {
  return readdirSync(root).filter((name) => existsSync(join(root, name, 'tsconfig.json')));
}

export function lintSteps(paths: string[]): Step[] {
  return [
    programStep('Format', [programs.oxfmt, '--check', '--no-error-on-unmatched-pattern', ...paths]),
    programStep('ESLint', [programs.eslint, '--max-warnings=0', '--no-warn-ignored', ...paths]),
  ];
}

/** A package with no source yet, such as a remote before its first page, has nothing to check. */
export function typeSteps(packages: string[]): Step[] {
  return packages
    .filter((name) => !name.startsWith('mfe-') || existsSync(join(root, name, 'src')))
    .map((name) => programStep(`Types of ${name}`, [programs.tsc, '--project', name]));
}

export const buildStep = programStep('Production build', [programs.bootstrap, 'build']);
