import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Other users can read a command line, so the browser is given a private file that leads on to the link. */
export async function openInBrowser(link: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'statamcp-dashboard-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const page = join(folder, 'open.html');
  const html = `<!doctype html><meta charset="utf-8"><meta http-equiv="refresh" content="0;url=${link}"><a href="${link}">Open the dashboard</a>`;
  writeFileSync(page, html, { mode: 0o600 });

  const { default: open } = await import('open');
  const child = await open(link.includes('#') ? page : link);
  // On a server there is no browser to open, and the link has been printed.
  child.on('error', () => undefined);
}
