import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { VtCodeWriter } from '../../server/demo/writer/vtcode-writer.ts';
import { idOf } from '../support/evidence.ts';
import { expectAccessible, runOf, test, watchErrors } from '../support/journey.ts';

async function download(page, folders) {
  const saving = page.waitForEvent('download');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Download \d/ })
    .click();
  const file = join(folders.path, (await saving).suggestedFilename());
  await (await saving).saveAs(file);
  return file;
}

async function openOffline(browser, file) {
  const page = await (await browser.newContext({ offline: true })).newPage();
  const [requests, errors] = [[], watchErrors(page)];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  return { page, requests, errors };
}

async function pagesOf(page) {
  return (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g).length;
}

test('a report opens offline, prints a run only if it is unfolded, and holds no absolute path, code or log', async ({
  page,
  open,
  folders,
  browser,
}) => {
  const project = folders.copyOfFixture();
  await open(project);
  await page.getByRole('button', { name: 'Export' }).click();
  await expect(page.getByRole('dialog')).toContainText(/Left out.*The code that ran.*Absolute paths/);
  await expect(page.getByRole('dialog')).not.toContainText('VT Code');
  const file = await download(page, folders);

  const bytes = readFileSync(file, 'utf8');
  const start = JSON.parse(readFileSync(join(project, '.statamcp/audit/stata_do.jsonl'), 'utf8').split('\n')[0]);
  const recordedTop = `/${start.source_reference.split('/')[1]}/`;
  for (const secret of [folders.path, recordedTop, 'end of do-file', 'regress wage'])
    expect(bytes.includes(secret), secret).toBe(false);

  const report = await openOffline(browser, file);
  await expect(report.page.getByRole('main')).toContainText(
    /39 of 39 recorded runs.*The records agree.*Limitations.*Runs/,
  );
  const summaryPages = await pagesOf(report.page);
  expect(summaryPages).toBeLessThanOrEqual(2);
  await report.page.getByText(/^Blocked before Stata started: .* has forbidden commands/).click();
  await expect(report.page.getByRole('main')).toContainText(
    /Security decision.*audit\/security\.jsonl:\d.*Lifecycle.*Waterfall/,
  );
  await expectAccessible(report.page);
  await report.page.emulateMedia({ media: 'print' });
  await expect(report.page.getByRole('main')).toHaveCSS('display', 'block');
  expect([1, 2]).toContain((await pagesOf(report.page)) - summaryPages);
  await report.page.emulateMedia({ media: null });
  await report.page.getByRole('button', { name: 'Unfold all' }).click();
  await expect(report.page.getByRole('heading', { name: 'Lifecycle' })).toHaveCount(39);
  expect(report.requests).toEqual([pathToFileURL(file).href]);
  expect(report.errors).toEqual([]);
});

test('one run is reported with its code and log when they are asked for', async ({ page, open, folders, browser }) => {
  await open(folders.copyOfFixture(), `/runs/${idOf('stata_r111')}`);
  await runOf(page).getByRole('button', { name: 'Export' }).click();
  await page.getByRole('checkbox', { name: 'Include code' }).check();
  await page.getByRole('checkbox', { name: 'Include logs' }).check();
  await expect(page.getByRole('dialog')).toContainText(/The code that ran.*Left out/);
  const report = await openOffline(browser, await download(page, folders));
  await expect(report.page.getByRole('main')).toContainText('1 of 39 recorded runs');
  await expect(report.page.getByRole('group', { name: 'Code' })).toContainText('Stata stopped here');
  await expect(report.page.getByRole('group', { name: 'Log lines' })).toContainText('r(111);');
});

test('the current query leaves as a CSV file or as a bundle', async ({ page, open, folders }) => {
  await open(folders.copyOfFixture(), '/?q=rc:111');
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('radio', { name: /^CSV/ }).check();
  const rows = readFileSync(await download(page, folders), 'utf8')
    .trimEnd()
    .split('\n');
  expect(rows.slice(1).map((row) => row.includes('stata_error'))).toEqual([true, true]);

  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('radio', { name: /^Bundle/ }).check();
  const names = Object.keys(unzipSync(readFileSync(await download(page, folders))));
  expect(names.filter((name) => /SHA256SUMS$|audit\/stata_do\.jsonl$/.test(name))).toHaveLength(2);
});

test('the dialog has its own query, drops an old error, and saves once on a double click', async ({
  page,
  open,
  folders,
}) => {
  await open(folders.copyOfFixture(), '/integrity');
  await page.getByRole('button', { name: 'Export' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'Runs' }).fill('rc:111');
  await page.route('**/api/exports/report?*', (route) =>
    route.fulfill({ status: 400, json: { message: 'Too large.' } }),
  );
  await dialog.getByRole('button', { name: 'Download 2 runs' }).click();
  await expect(dialog.getByRole('alert')).toHaveText('Too large.');
  await dialog.getByRole('radio', { name: /^CSV/ }).check();
  await expect(dialog.getByRole('alert')).toHaveCount(0);

  const requests = [];
  page.on('request', (request) => request.url().includes('/exports/csv?') && requests.push(request));
  await dialog.getByRole('button', { name: 'Download 2 runs' }).dblclick();
  await expect(dialog).toHaveCount(0);
  expect(requests).toHaveLength(1);
});

test('the preview counts the credentials that a report loses, and warns of those that a bundle keeps', async ({
  page,
  open,
  folders,
}) => {
  const file = join(folders.path, 'tools.jsonl');
  new VtCodeWriter(file).write({ tool: 'shell', at: 1e12, args: { command: 'PGPASSWORD=one curl -u ana:two host' } });
  await page.setViewportSize({ width: 390, height: 800 });
  await open(file);
  await page.getByRole('button', { name: 'Export' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('checkbox', { name: 'Include raw records' }).check();
  await expect(dialog.getByRole('status').last()).toHaveText('2 passwords or tokens were removed.');
  await expectAccessible(page);
  await dialog.getByRole('radio', { name: /^Bundle/ }).check();
  await expect(dialog.getByRole('alert')).toContainText('This bundle holds 2 passwords or tokens');
});

test('with results, a data editor gets the final runs’ files, seeds and blanks', async ({
  page,
  open,
  study,
  folders,
  browser,
}) => {
  const run = (file, code) => study.writer.write({ kind: 'ok', file, code });
  study.writer.saveFile('raw.dta', 'data');
  run('tables.do', 'use raw.dta, clear\nregress wage age\nesttab using draft.tex, replace\n');
  run('clean.do', 'use raw.dta, clear\nsave panel.dta, replace\n');
  run('tables.do', 'set seed 4711\nuse panel.dta, clear\nregress wage age\nesttab using table1.tex, replace\n');
  await open(study.path);
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('checkbox', { name: 'Include results' }).check();
  const { page: report, errors } = await openOffline(browser, await download(page, folders));
  const part = (name) => report.locator('section', { has: report.getByRole('heading', { name, exact: true }) });
  await expect(part('Tables and figures').locator('td')).toHaveText([/^table1\.tex/, 'tables.do', '4', '[To fill in]']);
  await expect(part('Datasets read').locator('tbody tr')).toHaveText([
    /^raw\.dta.*clean\.do\[To fill in\]/,
    /^panel\.dta.*tables\.doMade by clean\.do/,
  ]);
  await expect(part('Order and time of the final runs')).toContainText(/1\. clean\.do.*2\. tables\.do/);
  await expect(part('Software and seeds')).toContainText('4711 tables.do, line 1');
  await expect(part('Statement of AI use')).toContainText(/3 recorded calls.*2 do-files, in 3 attempts/);
  for (const [width, colorScheme] of [
    [1440, 'light'],
    [390, 'dark'],
  ]) {
    await report.setViewportSize({ width, height: 900 });
    await report.emulateMedia({ colorScheme });
    await expectAccessible(report);
  }
  expect(errors).toEqual([]);
});
