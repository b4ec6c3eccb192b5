import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '@zorko/tools/peers/chromium';

const peerSpecs = '**/*.peer.spec.ts';
const { executablePath, args } = chromiumOptions();
/** Most pages close before V8's optimising compilers have paid for themselves, so they start late. */
const shortLived = [
  '--invocation-count-for-maglev=5000',
  '--invocation-count-for-turbofan=50000',
  '--min-semi-space-size=64',
  '--initial-old-space-size=400',
  '--no-flush-bytecode',
  '--no-memory-reducer',
  '--single-threaded-gc',
].join(' ');

// The workers inherit it: see testing/data-template.ts.
process.env.ZORKO_E2E_STARTED_AT ??= String(Date.now());

// Each spec starts its own server from the production build: see testing/zorko-server.ts.
export default defineConfig({
  // A worker often waits for its page or its server, so one more keeps the cores busy.
  workers: Math.min(availableParallelism() + 1, 4),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: {
      executablePath,
      args: [...args, '--in-process-gpu', `--js-flags=${shortLived}`],
    },
    // A file's tests share a tab, which keeps its compiled scripts. Cookies and storage are cleared.
    reuseContext: true,
    // Otherwise a spinner is drawn sixty times a second while the server works.
    reducedMotion: 'reduce',
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'console', testMatch: '**/*.spec.ts', testIgnore: peerSpecs },
    { name: 'peers', testMatch: peerSpecs, timeout: 600_000 },
  ],
});
