import { expect } from '@playwright/test';
import { queryOf, rowsOf, runningOf, runOf, sentenceOf, test } from '../support/journey.ts';

const topOf = async (locator) => (await locator.boundingBox()).y;
const topsOf = (locator) => locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
const newRuns = (page, count) => page.getByRole('button', { name: `${count} new` });

function writeMany(writer, count) {
  writer.batch(() =>
    Array.from({ length: count }, (_, index) => writer.write({ kind: 'ok', file: `fine${index}.do` })),
  );
}

test('a reader reaches a problem, opens it, scrolls it and returns, and nothing moves as calls arrive', async ({
  page,
  open,
  study,
}) => {
  const { writer } = study;
  writeMany(writer, 20);
  const code = `${Array.from({ length: 200 }, (_, line) => `display ${line}`).join('\n')}\nregress wage tenure\n`;
  writer.write({ kind: 'stata_error', file: 'broken.do', code, stopsAt: 'regress' });
  writeMany(writer, 40);
  await page.setViewportSize({ width: 1440, height: 480 });
  await open(study.path);
  await expect(rowsOf(page).first()).toBeVisible();

  await page.keyboard.press('n');
  const row = rowsOf(page).filter({ hasText: 'broken.do' });
  await expect(row).toBeFocused();
  await expect(row).toBeInViewport({ ratio: 1 });
  const positions = async () => [await topOf(row), await topOf(queryOf(page))];
  const before = await positions();
  const call = writer.begin({ kind: 'ok', file: 'slow.do' });
  await expect(runningOf(page)).toContainText('slow.do');
  await expect(newRuns(page, 1)).toBeVisible();
  expect(await positions()).toEqual(before);
  await expect(row).toBeInViewport({ ratio: 1 });

  await page.keyboard.press('Enter');
  const summary = runOf(page).getByRole('region', { name: 'Summary' });
  await expect(summary).toBeFocused();
  await expect(summary).toContainText('display 199');
  const headings = summary.getByRole('heading');
  const sections = await topsOf(headings);
  writer.write({ kind: 'ok', file: 'broken.do', code: 'display 1\n' });
  await expect(runOf(page).getByRole('link', { name: 'Next attempt', exact: true })).toBeVisible();
  expect(await topsOf(headings)).toEqual(sections);
  expect(await positions()).toEqual(before);
  await page.keyboard.press('End');
  await expect.poll(() => summary.evaluate((element) => element.scrollTop)).toBeGreaterThan(0);

  await page.keyboard.press(']');
  const listing = runOf(page).getByRole('region', { name: 'Code', exact: true }).first().locator('.rows');
  await expect.poll(() => listing.evaluate((element) => element.scrollTop)).toBeGreaterThan(0);
  await page.keyboard.press('Home');
  await expect.poll(() => listing.evaluate((element) => element.scrollTop)).toBe(0);

  call.end();
  await expect(runningOf(page)).not.toContainText('slow.do');
  await page.keyboard.press('Escape');
  await expect(row).toBeFocused();
  expect(await positions()).toEqual(before);

  await page.keyboard.press('2');
  await expect(row).toHaveCount(0);
  await page.keyboard.press('1');
  await expect(row).toBeFocused();
  expect(await positions()).toEqual(before);

  await expect(newRuns(page, 2)).toBeVisible();
  await page.keyboard.press('g');
  await expect(rowsOf(page).first()).toBeFocused();
  await expect(rowsOf(page).first()).toContainText('slow.do');
  await expect(newRuns(page, 2)).toHaveCount(0);
});

const WAYS_TO_A_ROW = {
  async 'by Tab'(page) {
    await page.getByRole('figure').getByRole('link').last().focus();
    await page.keyboard.press('Tab');
  },
  async 'before a reload'(page) {
    await page.keyboard.press('j');
    await page.keyboard.press('Enter');
    await expect(sentenceOf(page)).toBeVisible();
    await page.reload();
    await expect(sentenceOf(page)).toBeVisible();
  },
  async 'before the help'(page) {
    await page.keyboard.press('j');
    await expect(rowsOf(page).first()).toBeFocused();
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
  },
};

for (const [way, reach] of Object.entries(WAYS_TO_A_ROW)) {
  test(`a row that was reached ${way} stays where it is`, async ({ page, open, study }) => {
    study.writer.write({ kind: 'ok', file: 'first.do' });
    await open(study.path);
    const row = rowsOf(page).filter({ hasText: 'first.do' });
    const before = await topOf(row);
    await reach(page);
    study.writer.begin({ kind: 'ok', file: 'second.do' });
    await expect(runningOf(page)).toContainText('second.do');
    await expect(newRuns(page, 1)).toBeVisible();
    expect(await topOf(row)).toBe(before);
  });
}

test('the button for new runs can be reached and pressed, and hands the focus on', async ({ page, open, study }) => {
  study.writer.write({ kind: 'ok', file: 'first.do' });
  await open(study.path);
  await expect(rowsOf(page)).toHaveCount(1);
  await page.keyboard.press('j');
  await expect(rowsOf(page).first()).toBeFocused();
  study.writer.write({ kind: 'ok', file: 'second.do' });
  await expect(newRuns(page, 1)).toBeVisible();
  await page.keyboard.press('Shift+Tab');
  await expect(newRuns(page, 1)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(rowsOf(page).filter({ hasText: 'second.do' })).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(rowsOf(page).filter({ hasText: 'first.do' })).toBeFocused();
});

test('an open menu keeps its place and its order as calls arrive', async ({ page, open, study }) => {
  study.writer.write({ kind: 'help' });
  study.writer.write({ kind: 'help' });
  study.writer.write({ kind: 'ok' });
  await open(study.path);
  await page.getByRole('combobox', { name: 'Tool' }).press('ArrowDown');
  const options = page.getByRole('listbox', { name: 'Tool' }).getByRole('option');
  await expect(options).toHaveText(['help2', 'stata_do1']);
  const before = await topsOf(options);
  study.writer.write({ kind: 'ok' });
  study.writer.begin({ kind: 'ok', file: 'slow.do' });
  await expect(options).toHaveText(['help2', 'stata_do3']);
  await expect(runningOf(page)).toContainText('slow.do');
  expect(await topsOf(options)).toEqual(before);
});

test('text that an input method is composing is no query yet, and Clear keeps the focus', async ({
  page,
  open,
  study,
}) => {
  study.writer.write({ kind: 'ok', file: '回归.do' });
  study.writer.write({ kind: 'ok', file: 'other.do' });
  await page.clock.install();
  await open(study.path);
  await queryOf(page).focus();
  const method = await page.context().newCDPSession(page);
  await method.send('Input.imeSetComposition', { text: 'huigui', selectionStart: 6, selectionEnd: 6 });
  await expect(queryOf(page)).toHaveValue('huigui');
  await page.clock.runFor(2000);
  await queryOf(page).dispatchEvent('keydown', { key: 'Escape', isComposing: true });
  await expect(queryOf(page)).toBeFocused();
  expect(page.url()).not.toContain('huigui');
  await method.send('Input.insertText', { text: '回归' });
  await expect(rowsOf(page)).toHaveText([/回归\.do/]);

  await page.getByRole('button', { name: 'Clear', exact: true }).press('Enter');
  await expect(rowsOf(page)).toHaveCount(2);
  await expect(queryOf(page)).toBeFocused();
});

test('a list that comes back does not take the focus from the query, nor stay held once it is left', async ({
  page,
  open,
  study,
}) => {
  study.writer.write({ kind: 'help' });
  await open(study.path);
  await expect(rowsOf(page)).toHaveCount(1);
  for (const key of ['j', 'k', '/']) await page.keyboard.press(key);
  study.writer.write({ kind: 'help' });
  await expect(rowsOf(page)).toHaveCount(2);
  await queryOf(page).fill('zebra');
  await expect(page.getByText('No run matches')).toBeVisible();
  await queryOf(page).fill('');
  await expect(rowsOf(page)).toHaveCount(2);
  await expect(queryOf(page)).toBeFocused();
});
