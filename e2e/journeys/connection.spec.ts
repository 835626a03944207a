import { expect } from '@playwright/test';
import { FIXTURE, idOf } from '../support/evidence.ts';
import { expectAccessible, rowsOf, runOf, sentenceOf, test } from '../support/journey.ts';
import { serve } from '../support/served.ts';

test('it waits for evidence, then tells of a handshake, then lists the first call', async ({ page, open, study }) => {
  await open(study.path);
  await expect(page.getByText('Waiting for evidence')).toBeVisible();
  await expectAccessible(page);
  study.writer.connect({ pid: 11, at: Date.UTC(2026, 8, 1, 9) });
  study.writer.connect({ pid: 12, at: Date.UTC(2026, 8, 2, 9) });
  await expect(page.getByRole('main')).toContainText('no tool has been called yet');
  await expect(page.getByRole('main')).toContainText(
    'connected 2 times: first at 2026-09-01 09:00:00 UTC, last at 2026-09-02 09:00:00 UTC',
  );
  study.writer.write({ kind: 'help' });
  await expect(rowsOf(page)).toHaveCount(1);
});

test('a paused page stands still, and catches up when resumed', async ({ page, open, study }) => {
  study.writer.write({ kind: 'help' });
  const { link } = await open(study.path);
  await expect(rowsOf(page)).toHaveCount(1);
  await page.keyboard.press('p');
  await expect(page.getByRole('button', { name: 'Paused' })).toBeVisible();
  study.writer.write({ kind: 'help' });
  const other = await page.context().newPage();
  await other.goto(link.origin);
  await expect(rowsOf(other)).toHaveCount(2);
  await expect(rowsOf(page)).toHaveCount(1);
  await page.getByRole('button', { name: 'Paused' }).click();
  await expect(rowsOf(page)).toHaveCount(2);
});

test('a lost connection is shown, and the page catches up by itself', async ({ page, open, study }) => {
  study.writer.write({ kind: 'help' });
  const first = await open(study.path);
  await expect(rowsOf(page)).toHaveCount(1);
  await first.stop();
  await expect(page.getByText('The connection is lost')).toBeVisible();
  await expectAccessible(page);
  study.writer.write({ kind: 'help' });
  const token = first.link.hash.replace('#token=', '');
  const second = await serve([study.path, '--port', first.link.port], { STATAMCP_DASHBOARD_TOKEN: token });
  await expect.soft(rowsOf(page)).toHaveCount(2);
  await second.stop();
});

test('the token leaves the address, and a locked tab keeps its route', async ({ page, open }) => {
  const { link } = await open(FIXTURE, `/runs/${idOf('completed')}`);
  await expect(sentenceOf(page)).toContainText('to its end with no error');
  expect(page.url()).not.toContain('token');
  expect(await page.context().cookies()).toEqual([]);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByText('This tab is locked')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('textbox').fill(link.href);
  await page.getByRole('button', { name: 'Unlock' }).click();
  await expect(sentenceOf(page)).toContainText('to its end with no error');
});

test('a hidden tab gives up its stream', async ({ page, open }) => {
  const opening = page.waitForRequest('**/api/events?*');
  await open(FIXTURE);
  const stream = await opening;
  await expect(rowsOf(page).first()).toBeVisible();
  const closing = page.waitForEvent('requestfailed', (request) => request === stream);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect((await closing).failure()?.errorText).toContain('ABORTED');
});

test('notifications tell of a block and of a long call, once asked for', async ({ page, open, study }) => {
  // A headless browser has no desktop to show them on.
  await page.addInitScript(() => {
    window.shown = [];
    window.Notification = class {
      static permission = 'granted';
      static requestPermission = async () => 'granted';
      constructor(title) {
        window.shown.push(title);
      }
    };
  });
  // Its clock stands still, so that each call has only just ended however slow this machine is.
  const now = Date.now();
  await page.clock.setFixedTime(now);
  study.writer.write({ kind: 'help' });
  await open(study.path);
  await page.getByRole('button', { name: /^Notify me/ }).click();
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(1);
  await expect(rowsOf(page)).toHaveCount(1);
  study.writer.write({ kind: 'ok', file: 'short.do', at: now - 5000, durationMs: 500 });
  study.writer.write({ kind: 'blocked', file: 'bad.do', at: now });
  study.writer.write({ kind: 'ok', file: 'long.do', at: now - 90_000, durationMs: 80_000 });
  await expect.poll(() => page.evaluate(() => window.shown.toSorted())).toEqual(['Blocked: bad.do', 'OK: long.do']);
});

test('an unknown run says so, and a run in two projects offers both', async ({ page, open, folders }) => {
  const { link } = await open([FIXTURE, folders.copyOfFixture()], '/runs/nothing');
  await expect(page.getByRole('alert')).toContainText('No ledger has a run with the id "nothing"');
  await page.goto(`${link.origin}/runs/${idOf('completed')}`);
  await runOf(page).getByRole('link', { name: 'wage-study-2' }).click();
  await expect(sentenceOf(page)).toContainText('to its end with no error');
});

test('a click on "Disconnected" does not pause, and other projects replace the old rows', async ({
  page,
  open,
  study,
}) => {
  study.writer.write({ kind: 'ok', file: 'from-before.do' });
  const first = await open(study.path);
  await expect(rowsOf(page)).toHaveCount(1);
  await page.keyboard.press('j');
  await first.stop();
  await page.getByRole('button', { name: 'Disconnected' }).click({ force: true });
  await rowsOf(page).first().hover();
  const token = first.link.hash.replace('#token=', '');
  const second = await serve([FIXTURE, '--port', first.link.port], { STATAMCP_DASHBOARD_TOKEN: token });
  await expect.soft(rowsOf(page).nth(5)).toBeVisible();
  await expect.soft(page.getByText('from-before.do')).toHaveCount(0);
  await second.stop();
});

test('an old link, opened in another tab, locks no tab', async ({ page, open }) => {
  const { link } = await open(FIXTURE);
  await expect(rowsOf(page).first()).toBeVisible();
  const other = await page.context().newPage();
  await other.goto(`${link.origin}/#token=old`);
  await expect(rowsOf(other).first()).toBeVisible();
  await rowsOf(page).first().click();
  await expect(sentenceOf(page)).toBeVisible();
});

test('a paused page whose token is refused shows the lock', async ({ page, open }) => {
  await open(FIXTURE);
  await expect(rowsOf(page).first()).toBeVisible();
  await page.keyboard.press('p');
  await page.evaluate(() => localStorage.setItem('token', 'old'));
  await rowsOf(page).first().click();
  await expect(page.getByText('This tab is locked')).toBeVisible();
  await page.getByRole('textbox').fill('另一个');
  await page.getByRole('button', { name: 'Unlock' }).click();
  await expect(page.getByRole('alert')).toContainText('did not unlock');
});
