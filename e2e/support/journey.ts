import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { ProjectWriter } from '../../server/demo/writer/project-writer.ts';
import { Scratch } from './evidence.ts';
import { type Served, serve } from './served.ts';

interface Fixtures {
  readonly folders: Scratch;
  /** An empty project, and a writer of evidence into it. */
  readonly study: { readonly path: string; readonly writer: ProjectWriter };
  /** Serves with these arguments, and opens the printed link at a route. */
  readonly open: (args: string | readonly string[], route?: string) => Promise<Served>;
}

/** Every journey also fails on an error in the console, other than a request that was refused or cut off. */
export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  folders: async ({}, use) => {
    const folders = new Scratch();
    await use(folders);
    folders.remove();
  },
  study: ({ folders }, use) => {
    const path = join(folders.path, 'study');
    return use({ path, writer: new ProjectWriter(path) });
  },
  open: async ({ page, folders: _removedAfterwards }, use) => {
    const servers: Served[] = [];
    const errors = watchErrors(page);
    await use(async (args, route = '/') => {
      const served = await serve([args].flat());
      servers.push(served);
      await page.goto(served.link.origin + route + served.link.hash);
      return served;
    });
    await page.close();
    await Promise.all(servers.map(({ stop }) => stop()));
    expect(errors).toEqual([]);
  },
});

export function watchErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => {
    const isExpected = /^Failed to load resource: (?:net::|.* status of 4)/.test(message.text());
    if (message.type() === 'error' && !isExpected) errors.push(message.text());
  });
  return errors;
}

export const rowsOf = (page: Page): Locator => page.getByRole('list', { name: 'Runs' }).getByRole('link');
export const runOf = (page: Page): Locator => page.getByRole('article');
export const sentenceOf = (page: Page): Locator => runOf(page).getByRole('heading', { level: 1 });
export const runningOf = (page: Page): Locator => page.getByRole('region', { name: 'Running now' });
export const totalOf = (page: Page): Locator => page.getByRole('status').filter({ hasText: /^[\d,]+ runs?$/ });
export const queryOf = (page: Page): Locator => page.getByRole('combobox', { name: 'Query' });

export function openTab(page: Page, name: string): Promise<void> {
  return runOf(page).getByRole('navigation').getByRole('link', { name }).click();
}

export async function expectAccessible(page: Page): Promise<void> {
  await expect(page.locator('.skeleton')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found.slice(0, 5), page.url()).toEqual([]);
  const tooWide = await page
    .locator('html, .top-bar, .facet-row, .insight-page, .run-pane, .tab, dialog')
    .evaluateAll((all) =>
      all
        .filter((one) => one.scrollWidth > one.clientWidth + 1)
        .map((one) => {
          const right = one.getBoundingClientRect().left + one.clientWidth;
          const beyond = [...one.querySelectorAll('*')].find((inner) => inner.getBoundingClientRect().right > right);
          return (beyond ?? one).outerHTML.slice(0, 200);
        }),
    );
  expect.soft(tooWide, `${page.url()} must not scroll sideways`).toEqual([]);
}
