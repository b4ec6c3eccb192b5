import { execFileSync } from 'node:child_process';

/** Node refuses a flag that its V8 has dropped. */
const knownFlags = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' });

/** A test's server or command ends before V8's optimising compilers have paid for themselves. */
export const shortLived: string[] = [
  '--no-opt',
  '--wasm-tiering-budget=2000000000',
  '--wasm-lazy-validation',
  '--min-semi-space-size=16',
  '--initial-old-space-size=200',
  '--single-threaded-gc',
].filter((flag) => knownFlags.includes(` ${flag.replace(/no-|=.*/, '')} `));
