import { chromium, type Page } from '@playwright/test';
import { findBrowser } from '../../scripts/browser.js';
import type { Launched } from './launch.ts';
import { ms, timed } from './measure.ts';

const PATIENCE_MS = 20_000;

export async function withPage(use: (page: Page) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  await use(await browser.newPage({ viewport: { width: 1440, height: 900 } })).finally(() => browser.close());
}

/** Resolves to the time, on the wall clock, just after the first frame in which an element holds the text. */
export function painted(page: Page, selector: string, text: string): Promise<number> {
  return page.evaluate(`new Promise((resolve, reject) => {
    const [selector, text] = ${JSON.stringify([selector, text])};
    const look = () => document.querySelector(selector)?.textContent.includes(text)
      ? setTimeout(() => resolve(Date.now())) : requestAnimationFrame(look);
    look();
    setTimeout(() => reject(new Error(selector + ' never showed ' + text)), ${PATIENCE_MS});
  })`);
}

/** The time from asking for an address to a painted text, as a figure. */
export async function pageLoad(
  page: Page,
  { link }: Launched,
  route: string,
  selector: string,
  text: string,
): Promise<string> {
  await page.goto('about:blank');
  return ms(await timed(() => page.goto(link.origin + route + link.hash).then(() => painted(page, selector, text))));
}
