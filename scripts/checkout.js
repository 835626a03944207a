// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const SOURCES = ['shared', 'server', 'web', 'package.json', 'vite.config.ts'];
const BUILT = join(ROOT, 'dist', '.built');

/**
 * Runs a program in the checkout, and exits if it fails. Its output goes to stderr: stdout is for the dashboard's link.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: ['inherit', 2, 2], ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs an installed tool by its script, which needs no shell on any system.
 * @param {string} script
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function runTool(script, args, options) {
  run(process.execPath, [join(ROOT, 'node_modules', script), ...args], options);
}

/**
 * Installs and builds, unless that has been done since the last change.
 * @returns {void}
 */
export function installAndBuild() {
  if (!existsSync(join(ROOT, 'node_modules', 'vite'))) {
    // A global install from git passes its own mode down, and the clone would then get no build tools.
    const env = {
      ...process.env,
      npm_config_global: 'false',
      npm_config_location: 'project',
      npm_config_dry_run: 'false',
    };
    run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', [], { env, shell: true });
  }
  if (existsSync(BUILT) && SOURCES.every((source) => lastChange(join(ROOT, source)) <= statSync(BUILT).mtimeMs)) return;
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  for (const mode of ['server', 'production', 'report'])
    runTool('vite/bin/vite.js', ['build', '--logLevel', 'warn', '--mode', mode]);
  writeFileSync(BUILT, '');
}

/**
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}
