// Finds the pages and tabs from the page itself, so that a journey built on this covers any that are added.
import { expect, type Page } from '@playwright/test';
import type { RunPage } from '../../shared/api/runs.ts';

/** How many of the views that a page links to within itself, such as one file's, are visited. */
const INNER_VIEWS = 3;

const WAITING = 'main progress, .skeleton, .passing .callout, [aria-busy="true"]';

export function askApi<T>(page: Page, path: string, params: Record<string, string>): Promise<T> {
  return page.evaluate(
    async (url) => (await fetch(url, { headers: { authorization: `Bearer ${localStorage.getItem('token')}` } })).json(),
    `/api/${path}?${new URLSearchParams(params)}`,
  );
}

/** Goes to a route as a link would, and waits until all that it asked for is drawn. */
export async function visit(page: Page, route: string): Promise<void> {
  await expect(page.locator('main > :is(.runs-page, .insight-page)')).toBeVisible();
  const asking = new Set<unknown>();
  const begin = (request: { url(): string }): void =>
    void (/\/api\/(?!events)/.test(request.url()) && asking.add(request));
  const end = (request: unknown): void => void asking.delete(request);
  page.on('request', begin).on('requestfinished', end).on('requestfailed', end);
  await page.evaluate((url) => history.pushState(null, '', url), route);
  const unfinished = async (): Promise<number> => {
    const asked = asking.size;
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    return asked + asking.size + (await page.locator(WAITING).count());
  };
  await expect.poll(unfinished, { intervals: [20] }).toBe(0);
  page.off('request', begin).off('requestfinished', end).off('requestfailed', end);
}

const hrefsOf = (page: Page, selector: string): Promise<string[]> =>
  page.locator(selector).evaluateAll((links) => [...new Set(links.map((link) => link.getAttribute('href') ?? ''))]);

/** Visits every page under a query, and some of the views within each. */
export async function eachPage(page: Page, q: string, check: () => Promise<void>): Promise<void> {
  await visit(page, `/?${new URLSearchParams({ q })}`);
  for (const route of await hrefsOf(page, '.top-bar nav a')) {
    await visit(page, route);
    const { pathname } = new URL(page.url());
    const inner = pathname === '/' ? [] : await hrefsOf(page, `main a[href^="${pathname}?"]`);
    await check();
    for (const view of inner.slice(0, INNER_VIEWS)) {
      await visit(page, view);
      await check();
    }
  }
}

/** Visits the first tab of each sort of run, and each other tab of the first two runs that have it. */
export async function eachTab(page: Page, check: () => Promise<void>): Promise<void> {
  const { runs } = await askApi<RunPage>(page, 'runs', { limit: '1000' });
  const sorts = new Map(runs.toReversed().map((run) => [`${run.format} ${run.result} ${run.notices[0]}`, run]));
  const visits = new Map<string | null, number>();
  for (const { run_id, project } of [...sorts.values()].sort((a, b) => b.notices.length - a.notices.length)) {
    await visit(page, `/runs/${encodeURIComponent(run_id)}?${new URLSearchParams({ project })}`);
    const [, ...tabs] = await hrefsOf(page, '.tabs a');
    await check();
    for (const route of tabs) {
      const tab = new URL(route, page.url()).searchParams.get('tab');
      visits.set(tab, (visits.get(tab) ?? 0) + 1);
      if ((visits.get(tab) ?? 0) > 2) continue;
      await visit(page, route);
      await check();
    }
  }
}
