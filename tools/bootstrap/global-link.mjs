import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';

/**
 * For `npm install --global GIT-URL`, npm links the package to a temporary clone, deletes that clone,
 * and reports success.
 */
export function refuseLinkToTemporaryClone(root, env) {
  const { _PACOTE_NO_PREPARE_: preparingGitUrl, npm_config_global_prefix: prefix } = env;
  if (!preparingGitUrl || !prefix) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/zorko');
  if (existsSync(installed) && realpathSync(installed) === realpathSync(root)) {
    throw new Error(
      'npm would leave a zorko command that leads nowhere. Repeat the command with --install-links.',
    );
  }
}
