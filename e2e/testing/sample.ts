import { withZorko } from './fixtures';
import { readyToUse, sampleData } from './templates';
import type { RunningZorko } from './zorko-server';

/** One server for the tests of this file, with the sample cloud connected and scanned. */
export function withSampleCloud(env: Record<string, string> = readyToUse): RunningZorko {
  return withZorko(env, sampleData);
}
