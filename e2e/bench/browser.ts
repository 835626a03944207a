import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import { findBrowser } from '../../scripts/browser.js';
import type { ProjectWriter } from '../../server/demo/writer/project-writer.ts';
import type { Launched } from './launch.ts';
import { median, ms, percentile, report, samples, timed } from './measure.ts';

const APPENDS = 60;
const ROWS = 'ol[aria-label=Runs]';

export async function withPage(use: (page: Page) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  await use(await browser.newPage({ viewport: { width: 1440, height: 900 } })).finally(() => browser.close());
}

/** Resolves to the time, on the wall clock, just after the first frame in which an element holds the text. */
export function painted(page: Page, selector: string, text: string): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const look = () => document.querySelector(${JSON.stringify(selector)})?.textContent.includes(${JSON.stringify(text)})
      ? setTimeout(() => resolve(Date.now())) : requestAnimationFrame(look);
    look();
  })`);
}

export async function measureList(page: Page, server: Launched, writer: ProjectWriter): Promise<void> {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  const loading = await timed(async () => {
    await page.goto(server.link.href);
    await painted(page, ROWS, 'help');
  });
  const gzipped = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  report('First load, to painted rows', `${ms(loading)}, ${(gzipped / 1000).toFixed(0)} kB of gzipped JS`);

  const delays = await samples(APPENDS, async (index) => {
    const file = `appended-${index}.dta`;
    const painting = painted(page, ROWS, file);
    await sleep(100 + (index % 17));
    const began = Date.now();
    writer.write({ kind: 'data_info', file, at: began, durationMs: 1 });
    return (await painting) - began;
  });
  report('Append to painted row', `p50 ${ms(median(delays))}, p95 ${ms(percentile(delays, 95))}`);

  await page.evaluate(`window.longTasks = [];
    new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: 'longtask' })`);
  await page.mouse.move(700, 600);
  for (let step = 0; step < 100; step++) {
    await page.mouse.wheel(0, 300);
    await sleep(30);
  }
  await page.keyboard.press('/');
  await page.keyboard.type('is:problem tool:stata_do main_results', { delay: 120 });
  const longTasks = await page.evaluate<number[]>('longTasks');
  report('Long tasks while scrolling and typing', longTasks.length === 0 ? 'none' : longTasks.map(ms).join(', '));
}
