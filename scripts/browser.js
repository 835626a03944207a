import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * An installed Chrome or Chromium. Without one, Playwright uses its own download.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const names = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'];
  return [
    ...names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].flatMap((folder) =>
      folder ? join(folder, 'Google/Chrome/Application/chrome.exe') : [],
    ),
  ].find((path) => existsSync(path));
}
