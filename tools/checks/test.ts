import { ensureChromium } from './install';
import { buildStep, lintSteps, listPackages, typeSteps } from './programs';
import { runJest, runPlaywright } from './runners';
import { runSteps, workerCount, type Step } from './steps';

// Each of these files leaves its sandbox in memory, so they are kept from the workers of the rest.
const componentTests: Step = {
  name: 'Component tests',
  run: () => runJest(['--selectProjects=browser'], {}, Math.max(workerCount - 1, 1)),
};

ensureChromium();

process.exitCode = await runSteps(
  [
    [buildStep, componentTests],
    {
      name: 'Unit and integration tests',
      run: () => runJest(['--selectProjects=node'], { ZORKO_TEST_BUILT: '1' }),
    },
    { name: 'Browser tests', run: () => runPlaywright('console') },
  ],
  { beside: [...lintSteps(['.']), ...typeSteps(listPackages())] },
);
