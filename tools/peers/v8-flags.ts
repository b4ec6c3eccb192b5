import { execFileSync } from 'node:child_process';

const knownFlags = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' });

/** Node refuses a flag that its V8 has dropped. */
function isKnown(flag: string): boolean {
  return knownFlags.includes(` ${flag.replace(/no-|=.*/g, '')} `);
}

/** A test run can spare memory, and so collects garbage seldom. */
export const roomyHeap: string[] = [
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--initial-old-space-size=400',
  '--no-flush-bytecode',
  '--no-memory-reducer',
].filter(isKnown);

/** A test's server or command ends before V8's optimising compilers have paid for themselves. */
export const shortLived: string[] = [
  ...roomyHeap,
  '--no-opt',
  '--wasm-tiering-budget=2000000000',
  '--wasm-lazy-validation',
  '--single-threaded-gc',
].filter(isKnown);

/** A jest worker lives for minutes, but most of the embedded database's code runs seldom. */
export const longLived: string[] = [
  ...roomyHeap,
  '--wasm-tiering-budget=100000000',
  '--wasm-lazy-validation',
].filter(isKnown);
