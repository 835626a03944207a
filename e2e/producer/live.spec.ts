import { expect } from '@playwright/test';
import { openTab, rowsOf, runningOf, runOf, sentenceOf, test } from '../support/journey.ts';
import { type Producer, startProducer } from './harness.ts';

test.skip(process.platform === 'win32', 'The stand-in for Stata needs a Unix system');

let producer: Producer;
test.beforeEach(async () => {
  producer = await startProducer();
});
test.afterEach(() => producer.close());

test('a real call appears, changes step, streams its log and ends; a blocked one is explained', async ({
  page,
  open,
}) => {
  await open(producer.projectDir);
  await expect(page.getByRole('main')).toContainText('no tool has been called yet');
  await page.evaluate(() => Object.assign(window, { wasNotReloaded: true }));

  const held = await producer.writeHeldDoFile('code/wages.do', [
    'use wages',
    'summarize wage',
    'wait_for_file "go"',
    'regress wage school',
  ]);
  const call = producer.call('stata_do', { dofile_path: held.path });
  await expect(runningOf(page)).toContainText(/wages\.do.*Checking the do-file/);
  await held.startStata();
  await expect(runningOf(page)).toContainText('Stata at work: wait_for_file "go"');

  await runningOf(page).getByRole('link').click();
  await openTab(page, 'Log');
  const log = page.getByRole('group', { name: 'Log lines' });
  await expect(log).toContainText('. summarize wage');
  await expect(log).not.toContainText('regress');
  await producer.writeDoFile('go', []);
  await expect(log).toContainText('. regress wage school');
  await expect(sentenceOf(page)).toHaveText('Stata is running wages.do.');

  await held.finish();
  await call;
  await expect(sentenceOf(page)).toHaveText('Stata ran wages.do to its end with no error.');
  await expect(runningOf(page)).toHaveText('Nothing is running now.');

  await producer.call('stata_do', {
    dofile_path: await producer.writeDoFile('code/tidy.do', ['summarize wage', 'erase "old.dta"']),
  });
  await page.getByRole('button', { name: '1 new' }).click();
  await rowsOf(page).filter({ hasText: 'Blocked' }).click();
  await expect(sentenceOf(page)).toHaveText('Blocked before Stata started: tidy.do has a forbidden command on line 2.');
  await expect(runOf(page)).toContainText(
    /Blocked: Forbidden command.*erase "old\.dta"Flagged.*The run and the decision agree/s,
  );
  expect(await page.evaluate(() => window.wasNotReloaded)).toBe(true);
});

test('the run of a killed server loses its place among the running by itself', async ({ page, open }) => {
  await open(producer.projectDir);
  const held = await producer.writeHeldDoFile('code/long.do', ['use wages', 'summarize wage']);
  const call = producer.call('stata_do', { dofile_path: held.path }).catch(() => 'lost');
  await held.startStata();
  await expect(runningOf(page)).toContainText('Stata at work: wait_for_file');
  await producer.kill('SIGKILL');
  await expect(rowsOf(page)).toHaveText([/^No endinglong\.do/]);
  await held.finish();
  expect(await call).toBe('lost');
});
