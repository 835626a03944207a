import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { MINUTE } from '../../shared/base/time.ts';

/** A browser that is a snap has a temporary folder of its own, and of the user's files sees only the unhidden ones at home. */
export function folderSeenByBrowsers(home: string = homedir()): string {
  return ['firefox', 'chromium', 'brave', 'opera'].some((name) => existsSync(join(home, 'snap', name)))
    ? home
    : tmpdir();
}

/** Other users can read a command line, so the browser is given a private file that leads on to the link. */
export async function openInBrowser(link: string): Promise<void> {
  const folder = mkdtempSync(join(folderSeenByBrowsers(), 'statamcp-dashboard-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  process.once('exit', remove);
  setTimeout(remove, MINUTE).unref();
  const page = join(folder, 'open.html');
  const html = `<!doctype html><meta charset="utf-8"><meta http-equiv="refresh" content="0;url=${link}"><a href="${link}">Open the dashboard</a>`;
  writeFileSync(page, html, { mode: 0o600 });

  const { default: open } = await import('open');
  const child = await open(link.includes('#') ? page : link);
  // On a server there is no browser to open, and the link has been printed.
  child.on('error', () => undefined);
}
