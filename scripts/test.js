import { existsSync } from 'node:fs';
import { findBrowser } from './browser.js';
import { installAndBuild, run, runTool } from './checkout.js';

const PLAYWRIGHT = '@playwright/test/cli.js';

installAndBuild();
const [suite = 'journeys'] = process.argv.slice(2);
if (suite === 'journeys') runTool('vitest/vitest.mjs', ['run'], { stdio: 'inherit' });

if (findBrowser() === undefined) {
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', ['update', '--quiet']);
    run('apt-get', ['install', '--yes', '--quiet', '--no-install-recommends', 'chromium']);
  }
  if (findBrowser() === undefined) runTool(PLAYWRIGHT, ['install', 'chromium']);
}
runTool(PLAYWRIGHT, ['test', '--project', suite], { stdio: 'inherit' });
