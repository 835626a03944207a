// The five questions that the dashboard exists to answer, each within two clicks of the home page.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { FIXTURE, idOf } from '../support/evidence.ts';
import { openTab, queryOf, rowsOf, runningOf, runOf, sentenceOf, test } from '../support/journey.ts';

test('what is Stata doing right now, and is it stuck?', async ({ page, open, study }) => {
  study.writer.write({ kind: 'help' });
  await open(study.path);
  await expect(runningOf(page)).toHaveText('Nothing is running now.');

  const code = 'use "panel.dta", clear\nsummarize wage\nregress wage school\n';
  const call = study.writer.begin({ kind: 'ok', file: 'code/slow.do', code, timeoutSeconds: 3600, durationMs: 9000 });
  call.step();
  await expect(runningOf(page)).toContainText('slow.do');
  await expect(runningOf(page)).toContainText(/Stata at work: \w+.*line \d+ of \d+.*Last output \d+ s ago.*of 1h 00m/s);
  await expect(page).toHaveTitle(/^\(1 running\)/);

  await runningOf(page).getByRole('link').click();
  await expect(sentenceOf(page)).toHaveText('Stata is running slow.do.');
  await openTab(page, 'Waterfall');
  await expect(page.getByRole('treeitem', { name: /Stata at work/ })).toContainText('Running');
  await openTab(page, 'Log');
  await expect(page.getByRole('button', { name: 'Follow' })).toHaveAttribute('aria-pressed', 'true');

  call.end();
  await expect(page.getByRole('group', { name: 'Log lines' })).toContainText('end of do-file');
  await expect(sentenceOf(page)).toHaveText('Stata ran slow.do to its end with no error.');
  await expect(page).toHaveTitle(/^Runs/);
});

test('why was that call blocked, at which line, and what did the agent try next?', async ({ page, open, study }) => {
  study.writer.write({ kind: 'help' });
  await open(study.path);
  await expect(rowsOf(page)).toHaveCount(1);
  study.writer.write({ kind: 'blocked', file: 'tidy.do', code: 'use panel\nshell rm old.dta\nsave panel2\n' });
  await expect(rowsOf(page)).toHaveCount(2);
  study.writer.write({ kind: 'ok', file: 'tidy.do', code: 'use panel\nsave panel2\n' });
  await expect(rowsOf(page)).toHaveCount(3);

  await rowsOf(page).filter({ hasText: 'Blocked' }).click();
  await expect(sentenceOf(page)).toHaveText('Blocked before Stata started: tidy.do has a forbidden command on line 2.');
  await expect(page.getByRole('group', { name: 'Code' })).toContainText('2shell rm old.dtaFlagged');
  await expect(runOf(page)).toContainText(/Command guard.*SECURITY\.IS_GUARD.*The run and the decision agree/s);
  await expect(runOf(page)).toContainText(/What the agent did next.*OKtidy\.doThis put it right/);
  await openTab(page, 'History');
  await expect(runOf(page)).toContainText(/From attempt 1 to 2.*0 lines added, 1 removed/);
});

test('a blocked file that was rewritten unseen gives line numbers only', async ({ page, open, study }) => {
  const id = study.writer.write({ kind: 'blocked', file: 'tidy.do', code: 'shell rm old.dta\n' });
  study.writer.write({ kind: 'ok', file: 'tidy.do', code: 'save panel2\n' });
  await open(study.path, `/runs/${id}`);
  await expect(runOf(page)).toContainText(/has changed since the guard read it.*Only the line numbers are known/);
  await expect(runOf(page)).not.toContainText('save panel2');
});

test('did it really work?', async ({ page, open }) => {
  await open(FIXTURE);
  const row = rowsOf(page).filter({ hasText: 'r(111)' }).first();
  await expect(row).toContainText('recorded as completed');
  await row.click();
  await expect(sentenceOf(page)).toHaveText(
    /^Recorded as completed, but Stata stopped with r\(111\): variable \w+ not found\.$/,
  );
  await expect(page.getByRole('group', { name: 'Code' })).toContainText(/4regress.*Stata stopped here/);
  await page.getByRole('link', { name: 'Open the log at the error' }).click();
  await expect(page.getByText('Stata stopped here')).toBeInViewport();
});

test('exactly which code ran, and what changed between attempts?', async ({ page, open }) => {
  await open(FIXTURE, `/runs/${idOf('edited_rerun')}`);
  await openTab(page, 'Code');
  await expect(runOf(page)).toContainText(/Verified\..*The file in the project still matches\./);
  await expect(page.getByRole('group', { name: 'Code' }).locator('[style*="token-keyword"]').first()).toBeVisible();

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: /^Download/ }).click();
  const hash = (await runOf(page).getByTitle('Recorded SHA-256').getAttribute('title'))?.slice(-64);
  expect(readFileSync(await (await saving).path())).toEqual(
    readFileSync(join(FIXTURE, '.statamcp/snapshot/objects', `${hash}.do`)),
  );

  await openTab(page, 'History');
  await expect(runOf(page)).toContainText(/From attempt 2 to 3.*1 line added, 0 removed/);
  await page.getByRole('radio', { name: 'Compare to attempt 1', exact: true }).check();
  await expect(runOf(page)).toContainText(/From attempt 2 to 1.*The code is the same/);
  await page.reload();
  await expect(runOf(page)).toContainText('From attempt 2 to 1');
});

test('which run wrote this table?', async ({ page, open, study }) => {
  study.writer.write({ kind: 'ok', file: 'a.do', code: 'esttab using "table1.tex"\n' });
  study.writer.write({ kind: 'ok', file: 'b.do', code: 'esttab using "table2.tex"\n' });
  await open(study.path);
  await queryOf(page).fill('code:"table2.tex"');
  await expect(rowsOf(page)).toHaveText([/b\.do/]);
});

test('can I trust this evidence?', async ({ page, open, folders }) => {
  const project = folders.copyOfFixture();
  await open(project);
  await page.getByRole('link', { name: 'Integrity' }).click();
  await expect(page.getByRole('main')).toContainText(/The records agree, with 2 warnings.*Checked 39 runs/);
  await expect(page.getByRole('row', { name: /audit\/help\.jsonl/ })).toContainText('Calls and decisions2');

  appendFileSync(join(project, '.statamcp/audit/help.jsonl'), '{"torn\n');
  await expect(page.getByRole('main')).toContainText('The evidence is damaged: 1 error');
  const finding = page.getByRole('listitem').filter({ hasText: 'audit/help.jsonl:3' });
  await finding.getByRole('button', { name: 'Show the line' }).click();
  await expect(finding.getByRole('listitem')).toHaveText([/^1\{.*started/, /^2\{.*completed/, '3{"torn']);
  await page.getByRole('link', { name: 'Runs' }).click();
  await expect(page.getByRole('main')).toContainText('1 line or file could not be read');
});
