// jest's sandbox loads every module anew for each file, which takes longer than most of the tests.
// This runs jest-circus in the worker's own context, where a module is loaded and optimised once.
import { AsyncLocalStorage } from 'node:async_hooks';
import { readFileSync } from 'node:fs';
import { createRequire, register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { findReplacements } from './replacements.mjs';

const require = createRequire(import.meta.url);
const { default: runCircus } = require('jest-circus/runner');

register('./module-hooks.mjs', import.meta.url);
process.setSourceMapsEnabled(true);

const usedStorages = new Set();
const { run } = AsyncLocalStorage.prototype;

AsyncLocalStorage.prototype.run = function (...parameters) {
  usedStorages.add(this);
  return run.apply(this, parameters);
};

/** Each copy of jest-circus has one, which would slow every later promise. `run` turns it on again. */
function disableStorages() {
  for (const storage of usedStorages) storage.disable();
  usedStorages.clear();
}

/** jest-circus expects to be loaded anew for each file. */
function loadCircus(path) {
  delete require.cache[path];
  // A `require` remembers all that it loaded, so this one is thrown away.
  return createRequire(import.meta.url)(path);
}

/** It keeps a file's tests and listeners in globals. */
function forgetCircus() {
  for (const symbol of Object.getOwnPropertySymbols(globalThis)) {
    if (/^(JEST_STATE_SYMBOL|EVENT_HANDLERS)$/.test(symbol.description)) delete globalThis[symbol];
  }
}

let filesRun = 0;

function importTest(path, replacements) {
  const url = pathToFileURL(path);
  for (const replacement of replacements) url.searchParams.append('with', replacement);
  url.searchParams.set('for', String((filesRun += 1)));
  // eslint-disable-next-line zorko/package-boundaries -- It loads the tests of every package.
  return import(url.href);
}

function restoreEnvironment(variables) {
  for (const name of Object.keys(process.env)) if (!(name in variables)) delete process.env[name];
  Object.assign(process.env, variables);
}

function overriding(object, changes) {
  return new Proxy(object, { get: (target, name) => changes[name] ?? target[name] });
}

export default async function runFile(globalConfig, config, environment, runtime, path, send) {
  const replacements = findReplacements(path);
  if (/'@jest\/globals'|import\.meta\.jest/.test(readFileSync(path, 'utf8'))) {
    if (replacements.length > 0) {
      throw new Error(`A test that uses the jest object cannot import ${replacements[0]}`);
    }
    return runCircus(globalConfig, config, environment, runtime, path, send);
  }

  const variables = { ...process.env };
  const { prepareStackTrace } = Error;
  // jest's formatter knows only the source maps of its sandbox.
  Object.assign(Error, { prepareStackTrace: undefined, stackTraceLimit: 20 });
  try {
    const outside = overriding(environment, { global: globalThis });
    const loader = overriding(runtime, {
      requireInternalModule: loadCircus,
      unstable_importModule: (file) => importTest(file, replacements),
    });
    return await runCircus(globalConfig, config, outside, loader, path, send);
  } catch (error) {
    // A stack is formatted when it is first read.
    void error?.stack;
    throw error;
  } finally {
    Object.assign(Error, { prepareStackTrace });
    restoreEnvironment(variables);
    forgetCircus();
    disableStorages();
  }
}
