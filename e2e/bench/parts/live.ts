import { readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { createParser } from 'eventsource-parser';
import { ProjectWriter } from '../../../server/demo/writer/project-writer.ts';
import type { Bench } from '../bench.ts';
import { pageLoad, painted, withPage } from '../browser.ts';
import type { Launched } from '../launch.ts';
import { median, ms, percentile, samples, timed } from '../measure.ts';

const EVENTS = 200;
const PAINTED_ROWS = 40;
const ROWS = 'ol[aria-label=Runs]';

export async function measureLive(bench: Bench, server: Launched): Promise<void> {
  const writer = new ProjectWriter(bench.project, { seed: 'appends', maxDebugBytes: Number.POSITIVE_INFINITY });
  bench.table = 'Live updates and the browser';
  await bench.measure('Append to SSE event', () => timeEvents(server, writer));
  await withPage(async (page) => {
    await bench.measure('First load, to painted rows', () => timeFirstLoad(page, server));
    await bench.measure('Append to painted row', () => timeRows(page, writer));
    await bench.measure('Long tasks while scrolling and typing', () => findLongTasks(page));
  });
}

/** Returns a function that takes back whatever is appended from now on, so that the evidence can be used again. */
export function markEnds(root: string): () => void {
  const files = ['audit', 'debug'].flatMap((folder) =>
    readdirSync(join(root, folder)).map((name) => join(root, folder, name)),
  );
  const sizes = new Map(files.map((file) => [file, statSync(file).size]));
  return (): void => {
    for (const [file, size] of sizes) if (statSync(file).size > size) truncateSync(file, size);
  };
}

async function timeEvents(server: Launched, writer: ProjectWriter): Promise<string> {
  let heard = (_: string): void => {};
  const parser = createParser({ onEvent: ({ data }) => heard(data) });
  const { body } = await server.request('events');
  const done = new AbortController();
  const reading = body
    ?.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => parser.feed(text) }), { signal: done.signal });
  const delays = await samples(EVENTS, async (index) => {
    await sleep(5 + (index % 20));
    return timed(() => {
      const id = writer.write({ kind: 'help', at: Date.now() });
      return new Promise<void>((resolve) => {
        heard = (data) => data.includes(id) && resolve();
      });
    });
  });
  done.abort();
  await reading?.catch(() => {});
  return `p50 ${ms(median(delays))}, p99 ${ms(percentile(delays, 99))}`;
}

async function timeFirstLoad(page: Page, server: Launched): Promise<string> {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  const time = await pageLoad(page, server, '/', ROWS, 'help');
  const gzipped = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  page.removeAllListeners('response');
  return `${time}, ${(gzipped / 1000).toFixed(0)} kB of gzipped JS`;
}

async function timeRows(page: Page, writer: ProjectWriter): Promise<string> {
  const delays = await samples(PAINTED_ROWS, async (index) => {
    const file = `appended-${index}.dta`;
    const painting = painted(page, ROWS, file);
    await sleep(100 + (index % 17));
    const began = Date.now();
    writer.write({ kind: 'data_info', file, at: began, durationMs: 1 });
    return (await painting) - began;
  });
  return `p50 ${ms(median(delays))}, p95 ${ms(percentile(delays, 95))}`;
}

async function findLongTasks(page: Page): Promise<string> {
  await page.evaluate(`window.longTasks = [];
    new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: 'longtask' })`);
  await page.mouse.move(700, 600);
  for (let step = 0; step < 60; step++) {
    await page.mouse.wheel(0, 500);
    await sleep(30);
  }
  await page.keyboard.press('/');
  await page.keyboard.type('is:problem tool:stata_do main_results', { delay: 100 });
  const longTasks = await page.evaluate<number[]>('longTasks');
  return longTasks.length === 0 ? 'none' : `${longTasks.length}, up to ${ms(Math.max(...longTasks))}`;
}
