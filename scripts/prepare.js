import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { installAndBuild } from './checkout.js';

installAndBuild();

// To install globally from a git URL, npm first installs its temporary clone, globally too and as a link. It then
// unpacks the package through that link and deletes the clone, which leaves nothing. A folder in its place keeps it.
const {
  _PACOTE_NO_PREPARE_: isCloneForInstall,
  npm_config_global_prefix: prefix,
  npm_package_name: name,
} = process.env;
if (isCloneForInstall && prefix && name) {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (existsSync(installed) && lstatSync(installed).isSymbolicLink() && realpathSync(installed) === realpathSync('.')) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
