// Every number opens exactly its runs. A link to a list of runs says in `data-count` how many it stands for.
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ProjectWriter } from '../../server/demo/writer/project-writer.ts';
import { VtCodeWriter } from '../../server/demo/writer/vtcode-writer.ts';
import { DAY, HOUR } from '../../shared/base/time.ts';
import { FIELDS, KEYS } from '../../shared/query/fields.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { queryOf, test, totalOf } from '../support/journey.ts';
import { askApi, eachPage, eachTab, visit } from '../support/walk.ts';

const LOOK_ALIKES = ['main.do', 'code/main.do', 'old/code/main.do', 'Table1.do', 'table1.do', 'a b,c.do', '回归.do'];
const CODE = 'use "data/panel.dta", clear\nregress wage tenure\nsave "data/clean.dta", replace\n';
/** Some lie just either side of a day ago, in one bar of a histogram. Half an hour outlasts any test. */
const AGES = [9 * DAY, DAY + HOUR / 2, DAY - HOUR / 2, 2 * HOUR];

function writeStudy(path, files) {
  const writer = new ProjectWriter(path);
  writer.batch(() => {
    for (const [round, age] of AGES.entries()) {
      let made = 0;
      const write = (call) => writer.write({ at: Date.now() - age + 10_000 * made++, durationMs: 2000, ...call });
      for (const [index, file] of files.entries()) {
        const code = CODE.replace('tenure', `tenure x${(round + index) % 3}`);
        write({ kind: ['ok', 'stata_error', 'blocked'][(round + index) % 3], file, code });
      }
      write({ kind: 'blocked', file: files[0] });
      write({ kind: 'ok', file: files[1], code: CODE, guardOff: true });
      write({ kind: 'ok', file: files[1], code: CODE, keepLog: false });
      write({ kind: 'data_info', file: 'data/panel.dta' });
      write({ kind: 'read_log_blocked' });
    }
  });
  return path;
}

function writeVtCode(file) {
  const writer = new VtCodeWriter(file);
  for (const age of AGES) {
    const at = Date.now() - age;
    for (const reason of ['denied', 'denied by the sandbox', 'policy:deny', 'Denied', 'said "no", twice'])
      writer.write({ tool: 'shell', at, status: 'blocked', reason });
    writer.write({ tool: 'fetch', at, injectionFlagged: true });
  }
  return file;
}

function awkwardEvidence(folders) {
  const damaged = folders.copyOfFixture();
  rmSync(join(damaged, '.statamcp', 'audit', 'read_log.jsonl'));
  appendFileSync(join(damaged, '.statamcp', 'audit', 'stata_do.jsonl'), 'not a record\n');
  return [
    writeStudy(join(folders.path, 'study'), LOOK_ALIKES),
    writeStudy(join(folders.path, 'other study'), LOOK_ALIKES.slice(0, 2)),
    writeVtCode(join(folders.path, 'tools.jsonl')),
    damaged,
  ];
}

/** A number that is no part of a name, a time or a duration. */
const COUNT = /(?<![\w./:-])\d[\d,]*(?![\w.:%-]| (?:µs|ms|s)\b)/g;

const totalsFor = async (page, queries) =>
  (await Promise.all(queries.map((q) => askApi(page, 'runs', { q, limit: '1' })))).map(({ total }) => total);
const expectTotal = (page, count) =>
  expect(totalOf(page)).toHaveText(new RegExp(`^${count.toLocaleString('en')} runs?$`));

/** Returns how many links it checked. */
async function checkLinks(page) {
  await page.locator('details').evaluateAll((all) => {
    for (const details of all) details.open = true;
  });
  const links = await page.locator('main a:is([href^="/?"], [data-count]):not(.run-actions a)').evaluateAll((all) =>
    all.map((link) => ({
      q: new URL(link.href).searchParams.get('q') ?? '',
      count: link.dataset.count,
      // A bar is labelled with a time, and then with its parts.
      text: link.ariaLabel?.split(': ').at(-1) ?? link.innerHTML.replace(/<[^>]*>/g, ' '),
    })),
  );
  const totals = await totalsFor(
    page,
    links.map(({ q }) => q),
  );
  for (const [index, { q, count, text }] of links.entries()) {
    const about = `"${text}" on ${page.url()} opens ${q}`;
    expect.soft(count, about).toBe(String(totals[index]));
    const figures = (text.match(COUNT) ?? []).map((figure) => Number(figure.replaceAll(',', '')));
    const sums = figures.map((_, first) => figures.slice(first).reduce((sum, figure) => sum + figure));
    if (figures.length > 0) expect.soft([...figures, ...sums], about).toContain(Number(count));
  }
  return links.length;
}

async function followOneLink(page) {
  const link = page.locator('main a[href^="/?"][data-count]:not([data-count="0"]):visible').first();
  if ((await link.count()) === 0) return;
  const count = Number(await link.getAttribute('data-count'));
  await link.click();
  await expectTotal(page, count);
}

async function checkFacets(page) {
  const all = await totalOf(page).innerText();
  for (const facet of await page.locator('.facet').all()) {
    await facet.getByRole('combobox').click();
    for (const option of await facet.getByRole('option').all()) {
      const count = Number(await option.locator('.figure').innerText());
      await option.click();
      await expect(option).toHaveAttribute('aria-selected', 'true');
      await expectTotal(page, count);
      await option.click();
      await expect(totalOf(page)).toHaveText(all);
    }
    await page.keyboard.press('Escape');
  }
}

/** Returns how many counted suggestions it checked. */
async function checkSuggestions(page, period) {
  let checked = 0;
  for (const key of KEYS.filter((one) => FIELDS[one].isFacet)) {
    const counted = page
      .getByRole('listbox', { name: 'Suggestions' })
      .getByRole('option')
      .filter({ has: page.locator('.figure:not(:empty)') });
    const { facets } = await askApi(page, 'facets', { q: period });
    await queryOf(page).fill(`${period} ${key}:`);
    await expect(counted).toHaveCount(Math.min(12, facets[key].length));
    const offered = await counted.evaluateAll((all) =>
      all.map(({ children: [value, count] }) => [value.textContent, count.textContent]),
    );
    const queries = offered.map(([value]) => `${period} ${writeTerm(key, value)}`);
    const totals = await totalsFor(page, queries);
    expect
      .soft(
        offered.map(([, count]) => Number.parseInt(count, 10)),
        queries.join('\n'),
      )
      .toEqual(totals);
    checked += offered.length;
  }
  return checked;
}

for (const period of ['', 'after:24h']) {
  test(`every count, bar, facet and suggestion opens exactly its runs, ${period || 'in all time'}`, async ({
    page,
    open,
    folders,
  }) => {
    test.slow();
    await open(awkwardEvidence(folders));
    let links = 0;
    await eachPage(page, period, async () => {
      links += await checkLinks(page);
      await followOneLink(page);
    });
    if (period === '') await eachTab(page, async () => void (await checkLinks(page)));
    expect(links).toBeGreaterThan(60);

    await visit(page, `/?q=${period}`);
    await checkFacets(page);
    expect(await checkSuggestions(page, period)).toBeGreaterThan(25);
  });
}
