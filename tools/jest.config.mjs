import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

process.env.ZORKO_OFFLINE = '1';
process.env.AWS_EC2_METADATA_DISABLED = 'true';

function transform(plugins) {
  const jsc = {
    target: 'es2023',
    transform: { react: { runtime: 'automatic' } },
    experimental: {
      plugins,
      keepImportAttributes: true,
      cacheRoot: `${import.meta.dirname}/.cache/swc`,
    },
  };
  return { '\\.tsx?$': [resolve('@swc/jest'), { jsc, module: { type: 'es6' } }] };
}

const project = {
  rootDir: `${import.meta.dirname}/..`,
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  modulePathIgnorePatterns: ['/dist/', '/\\.cache/', '/\\.zorko/'],
  transform: transform([]),
};

const testRunner = resolve('./jest/runner.mjs');

export default {
  rootDir: project.rootDir,
  // Only a guard against hangs: a set-up that scans the sample is slow on a busy machine.
  testTimeout: 180_000,
  // A new worker loads and optimises the product again, so only a leak should end one.
  workerIdleMemoryLimit: '1800MB',
  projects: [
    {
      ...project,
      displayName: 'node',
      testRunner,
      testMatch: ['<rootDir>/**/*.test.ts'],
      testPathIgnorePatterns: ['/node_modules/', '\\.peer\\.test\\.ts$'],
    },
    {
      ...project,
      displayName: 'browser',
      testMatch: ['<rootDir>/**/*.test.tsx'],
      testEnvironment: resolve('./jest/browser-environment.mjs'),
      setupFilesAfterEnv: [resolve('./jest/browser-setup.mjs')],
      transform: {
        ...transform([[resolve('@lingui/swc-plugin'), { useLinguiV5IdGeneration: true }]]),
        '\\.po$': '<rootDir>/deploy/src/messages/po-transformer.mjs',
      },
    },
    { ...project, displayName: 'peers', testRunner, testMatch: ['<rootDir>/**/*.peer.test.ts'] },
  ],
};
