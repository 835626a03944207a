import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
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

test('a report opens offline, prints whole, and holds no absolute path, code or log', async ({
  page,
  open,
  folders,
  browser,
}) => {
  const project = folders.copyOfFixture();
  await open(project);
  await page.getByRole('button', { name: 'Export' }).click();
  await expect(page.getByRole('dialog')).toContainText(/Left outThe code that ran.*Absolute paths/);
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
  await report.page.getByText(/^Blocked before Stata started: .* has forbidden commands/).click();
  await expect(report.page.getByRole('main')).toContainText(
    /Security decision.*audit\/security\.jsonl:\d.*Lifecycle.*Waterfall/,
  );
  await expectAccessible(report.page);
  await report.page.pdf();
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
