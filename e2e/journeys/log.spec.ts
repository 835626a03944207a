import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { openTab, runOf, sentenceOf, test } from '../support/journey.ts';

const logOf = (page) => page.getByRole('group', { name: 'Log lines' });
const searchOf = (page) => page.getByRole('textbox', { name: 'Search the log' });
const listing = (output) => ({ kind: 'ok', code: 'list\n', log: `. list\n${output}\n\n. \nend of do-file\n` });
const rows = (count) => Array.from({ length: count }, (_, index) => `row ${index + 1}`).join('\n');

test('a search finds wrapped text, scrolls sideways to it, and is kept for the next attempt', async ({
  page,
  open,
  study,
}) => {
  const wrapped = listing(`${'x'.repeat(116)} i.provinces`);
  const id = study.writer.write(wrapped);
  study.writer.write(listing(`${rows(200)}\ni.provinces`));
  await page.setViewportSize({ width: 700, height: 700 });
  await open(study.path, `/runs/${id}?tab=log`);
  await searchOf(page).fill('i.provinces');
  await expect(runOf(page)).toContainText('1 of 1');
  await expect(logOf(page).locator('mark')).toHaveCount(2);
  await expect(logOf(page).locator('mark').first()).toBeInViewport({ ratio: 1 });

  await page.getByRole('link', { name: 'Next attempt' }).click();
  await expect(searchOf(page)).toHaveValue('i.provinces');
  await expect(logOf(page).getByText('i.provinces', { exact: true })).toBeInViewport();
});

test('a search that fails says so, and can be tried again', async ({ page, open, study }) => {
  await open(study.path, `/runs/${study.writer.write(listing('wage'))}?tab=log`);
  await page.route('**/log/search*', (route) => route.abort());
  await searchOf(page).fill('wage');
  await expect(runOf(page)).toContainText('The search failed');
  await expect(runOf(page)).not.toContainText('0 found');
  await page.unroute('**/log/search*');
  await searchOf(page).press('Enter');
  await expect(runOf(page)).toContainText('1 of 1');
});

test('a selection of many lines keeps them all, and the whole log downloads', async ({ page, open, study }) => {
  const id = study.writer.write({ ...listing(rows(1000)), logName: 'long' });
  await open(study.path, `/runs/${id}?tab=log`);
  await logOf(page)
    .getByText('row 1', { exact: true })
    .click({ position: { x: 0, y: 5 } });
  await logOf(page).evaluate((element) => element.scrollTo(0, 598 * 20 - 100));
  const last = logOf(page).getByText('row 600', { exact: true });
  await last.click({ modifiers: ['Shift'], position: { x: (await last.boundingBox()).width - 1, y: 5 } });
  await expect.poll(() => page.evaluate(() => getSelection().toString().replace(/\n+/g, '\n'))).toBe(rows(600));

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: /^Download/ }).click();
  expect((await saving).suggestedFilename()).toBe('long.log');
  expect(readFileSync(await (await saving).path())).toEqual(
    readFileSync(join(study.path, '.statamcp/stata-mcp-log/long.log')),
  );
});

test('a log that is not UTF-8 says so, and the chosen encoding holds everywhere and outlasts a reload', async ({
  page,
  open,
  study,
}) => {
  const id = study.writer.write({
    kind: 'stata_error',
    code: 'list // é\n',
    logName: 'a',
    message: 'variable REGION not found',
  });
  const path = join(study.path, '.statamcp/stata-mcp-log/a.log');
  writeFileSync(path, readFileSync(path, 'latin1').replace('REGION', '\xb5\xd8\xc7\xf8'), 'latin1');
  await open(study.path, `/runs/${id}?tab=log`);
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('This log is not UTF-8');
  await page.getByRole('combobox', { name: 'Encoding' }).selectOption('Chinese (GBK)');
  await expect(sentenceOf(page)).toContainText('variable 地区 not found');
  await page.reload();
  await expect(logOf(page)).toContainText('variable 地区 not found');
  await expect(page.getByRole('combobox', { name: 'Encoding' })).toHaveValue('gbk');
  await openTab(page, 'Code');
  await expect(page.getByRole('group', { name: 'Code' })).toContainText('list // é');
});
