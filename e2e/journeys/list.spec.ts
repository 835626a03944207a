import { expect } from '@playwright/test';
import { FIXTURE } from '../support/evidence.ts';
import { queryOf, rowsOf, runningOf, runOf, sentenceOf, test, totalOf } from '../support/journey.ts';

test('facets, completion and the histogram edit one query, which lives in the address', async ({ page, open }) => {
  await open(FIXTURE);
  await expect(totalOf(page)).toHaveText('39 runs');
  await page.getByRole('combobox', { name: 'Result' }).click();
  await page.getByRole('option', { name: 'Blocked 11' }).click();
  const unclear = Number(await page.getByRole('option', { name: /^Unclear/ }).getAttribute('data-count'));
  await page.getByRole('option', { name: /^Unclear/ }).click();
  await expect(queryOf(page)).toHaveValue('result:blocked,unclear');
  await expect(totalOf(page)).toHaveText(`${11 + unclear} runs`);

  await queryOf(page).click();
  await queryOf(page).press('End');
  await queryOf(page).pressSequentially(' too');
  await page.getByRole('option', { name: /^tool:/ }).click();
  await page.getByRole('option', { name: /^read_log/ }).click();
  await expect(totalOf(page)).toHaveText('1 run');
  await page.reload();
  await expect(queryOf(page)).toHaveValue('result:blocked,unclear tool:read_log ');

  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(totalOf(page)).toHaveText('39 runs');
  const bars = page.getByRole('figure').getByRole('link');
  await expect(bars.nth(2)).toBeVisible();
  await bars.first().hover();
  await page.mouse.down();
  await bars.nth(1).hover();
  await page.mouse.up();
  await expect(queryOf(page)).toHaveValue('after:2027-01-02T17:32:14Z before:2027-01-02T17:32:16Z');
  await expect(totalOf(page)).toHaveText('3 runs');
});

test('a bad query names its fault, and no match says so', async ({ page, open }) => {
  await open(FIXTURE);
  await queryOf(page).fill('status:finished');
  await queryOf(page).press('Enter');
  await expect(page.getByRole('alert')).toContainText('"status:" has no value "finished"');
  await queryOf(page).fill('100%25 zebra');
  await expect(page.getByText('No run matches')).toBeVisible();
  await expect(queryOf(page)).toHaveValue('100%25 zebra');
});

test('the longest run comes first when asked', async ({ page, open }) => {
  await open(FIXTURE);
  await page.getByRole('combobox', { name: 'Order' }).selectOption('Longest first');
  await expect(rowsOf(page).first()).toContainText(/3\d\.\d s/);
});

test('new rows wait while the list is being read', async ({ page, open, study }) => {
  study.writer.write({ kind: 'ok', file: 'first.do' });
  await open(study.path);
  await rowsOf(page).first().hover();
  study.writer.write({ kind: 'ok', file: 'second.do' });
  study.writer.write({ kind: 'ok', file: 'third.do' });
  await expect(page.getByRole('button', { name: '2 new' })).toBeVisible();
  await expect(rowsOf(page)).toHaveText([/first\.do/]);
  await page.getByRole('button', { name: '2 new' }).click();
  await expect(rowsOf(page)).toHaveText([/third\.do/, /second\.do/, /first\.do/]);
});

test('a long list is drawn in part, and scrolls to its end', async ({ page, open, study }) => {
  study.writer.batch(() => {
    study.writer.write({ kind: 'crash', file: 'oldest.do' });
    for (let count = 1; count < 450; count++) study.writer.write({ kind: 'help' });
  });
  await open(study.path);
  await expect(totalOf(page)).toHaveText('450 runs');
  await page.keyboard.press('n');
  await expect(rowsOf(page).filter({ hasText: 'oldest.do' })).toBeFocused();
  expect(await rowsOf(page).count()).toBeLessThan(60);
});

test('the keyboard alone moves, opens, goes back and finds the next problem', async ({ page, open, study }) => {
  for (const [kind, file] of [
    ['stata_error', 'c.do'],
    ['ok', 'b.do'],
    ['ok', 'a.do'],
  ])
    study.writer.write({ kind, file });
  await open(study.path);
  await expect(rowsOf(page)).toHaveCount(3);
  await page.keyboard.press('j');
  await expect(rowsOf(page).nth(0)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(sentenceOf(page)).toContainText('a.do');
  await page.keyboard.press('n');
  await expect(sentenceOf(page)).toContainText('r(111)');
  await page.keyboard.press('k');
  await expect(sentenceOf(page)).toContainText('b.do');
  await page.keyboard.press(']');
  await expect(runOf(page).getByRole('link', { name: 'Code', exact: true })).toHaveAttribute('aria-current', 'page');
  await page.keyboard.press('Escape');
  await expect(runOf(page)).toHaveCount(0);
  await expect(rowsOf(page).nth(1)).toBeFocused();

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Next problem');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('/');
  await page.keyboard.type('rc:111');
  await expect(rowsOf(page)).toHaveText([/c\.do/]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('2');
  await expect(page.getByRole('navigation', { name: 'Pages' }).getByRole('link').nth(1)).toHaveAttribute(
    'aria-current',
    'page',
  );
});

test('a mistyped query is refused without Enter, and a plain word offers its filter', async ({ page, open }) => {
  await open(FIXTURE);
  await queryOf(page).pressSequentially('stauts:blocked');
  await expect(page.getByRole('alert')).toContainText('There is no key "stauts"');
  await queryOf(page).fill('r(111)');
  await expect(totalOf(page)).toHaveText('2 runs');
  await queryOf(page).press('Home');
  await queryOf(page).pressSequentially('tenure ');
  await expect(queryOf(page)).toHaveValue('tenure r(111)');
  await queryOf(page).fill('blocked');
  await page.getByRole('option', { name: /^result:blocked/ }).click();
  await expect(totalOf(page)).toHaveText('11 runs');
});

test('held rows change in place, and stay put when the page catches up', async ({ page, open, study }) => {
  const call = study.writer.begin({ kind: 'ok', file: 'first.do' });
  await open(study.path);
  await rowsOf(page).first().hover();
  await page.keyboard.press('p');
  call.end();
  study.writer.write({ kind: 'help', at: Date.now() + 60_000 });
  await page.keyboard.press('p');
  await expect(page.getByRole('button', { name: '1 new' })).toBeVisible();
  await expect(rowsOf(page)).toHaveText([/^OKfirst\.do/]);
});

test('oldest first, new runs join the end of the list', async ({ page, open, study }) => {
  study.writer.batch(() => Array.from({ length: 120 }, () => study.writer.write({ kind: 'help' })));
  study.writer.write({ kind: 'crash' });
  await open(study.path, '/?sort=oldest');
  await expect(totalOf(page)).toHaveText('121 runs');
  await page.keyboard.press('n');
  await expect(rowsOf(page).last()).toContainText('Crashed');
  study.writer.write({ kind: 'ok', file: 'latest.do' });
  await expect(rowsOf(page).last()).toContainText('latest.do');
});

test('oldest first, a call that fails late waits to take its place in order', async ({ page, open, study }) => {
  const call = study.writer.begin({ kind: 'stata_error', file: 'early.do', at: Date.now() - 60_000, traced: false });
  study.writer.write({ kind: 'crash', file: 'later.do', at: Date.now() - 30_000 });
  await open(study.path, '/?sort=oldest&q=is:problem');
  await rowsOf(page).first().hover();
  call.end();
  await page.getByRole('button', { name: '1 new' }).waitFor();
  await expect(rowsOf(page)).toHaveText([/later\.do/]);
  await page.getByRole('button', { name: '1 new' }).click();
  await expect(rowsOf(page)).toHaveText([/early\.do/, /later\.do/]);
});

test('a pointer that rests below a short list does not hold it', async ({ page, open, study }) => {
  study.writer.write({ kind: 'help' });
  await open(study.path);
  await rowsOf(page).first().hover();
  await page.mouse.move(700, 600);
  study.writer.write({ kind: 'help' });
  await expect(rowsOf(page)).toHaveCount(2);
});

test('a page of runs that fails to load is not taken for the end of the list', async ({ page, open, study }) => {
  study.writer.batch(() => {
    study.writer.write({ kind: 'crash', file: 'oldest.do' });
    for (let count = 1; count < 150; count++) study.writer.write({ kind: 'help' });
  });
  await page.route(/cursor=/, (route) => route.abort());
  await open(study.path);
  await expect(totalOf(page)).toHaveText('150 runs');
  await page.keyboard.press('n');
  await expect(page.getByRole('alert')).toContainText('The next runs could not be loaded');
  await page.unroute(/cursor=/);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.keyboard.press('n');
  await expect(rowsOf(page).filter({ hasText: 'oldest.do' })).toBeFocused();
});

test('namesakes are told apart by folder and project, also beside an open run', async ({
  page,
  open,
  study,
  folders,
}) => {
  for (const folder of ['a', 'b']) study.writer.write({ kind: 'ok', file: `${folder}/main.do` });
  study.writer.begin({ kind: 'ok', file: 'slow.do' });
  await open([study.path, folders.copyOfFixture()], '/?q=file:main.do');
  await rowsOf(page).first().click();
  await expect(sentenceOf(page)).toBeVisible();
  await expect(rowsOf(page)).toHaveText([/main\.do\sb\/\s*study/, /main\.do\sa\/\s*study/], { useInnerText: true });
  await expect(runningOf(page)).toContainText(/slow\.do.*study/);
});
