import { appendFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible, openTab, runOf, test } from '../support/journey.ts';

const codeOf = (page) => page.getByRole('group', { name: 'Code' });
const logOf = (page) => page.getByRole('group', { name: 'Log lines' });
const marked = (listing, tone) => listing.locator(`[data-tone="${tone}"]`);
const logPath = (study, name) => join(study.path, `.statamcp/stata-mcp-log/${name}.log`);
const displays = (count) => Array.from({ length: count }, (_, index) => `display ${index + 1}\n`).join('');

test('a stop inside a loop marks the whole loop, with advice', async ({ page, open, study }) => {
  const code = "use panel, clear\nforeach y in wage hours {\n  regress `y' tenure\n}\nsave out\n";
  await open(study.path, `/runs/${study.writer.write({ kind: 'stata_error', code, stopsAt: 'regress', rc: 111 })}`);
  await expect(marked(codeOf(page), 'failed')).toHaveText([
    /^2foreach.*Stata stopped inside this block$/,
    /^3 +regress/,
    '4}',
  ]);
  await expect(runOf(page)).toContainText('Check its spelling');
});

test('a stop in a nested do-file marks the call, and names the file', async ({ page, open, study }) => {
  const log =
    '. do code/clean.do\n\n. sum wage\nvariable wage not found\nr(111);\n\nend of do-file\nr(111);\n\nend of do-file\nr(111);\n';
  await open(
    study.path,
    `/runs/${study.writer.write({ kind: 'ok', code: 'do code/clean.do\nsum wage\n', log })}?tab=code`,
  );
  await expect(marked(codeOf(page), 'failed')).toHaveText(['1do code/clean.doStata stopped inside clean.do']);
});

test('a stop that cannot be placed marks no line, and says why', async ({ page, open, study }) => {
  const log = '. tabulate region\nvariable region not found\nr(111);\n\nend of do-file\nr(111);\n';
  await open(study.path, `/runs/${study.writer.write({ kind: 'ok', code: 'summarize wage\n', log })}?tab=code`);
  await expect(runOf(page)).toContainText('No line is marked, because the failing command could not be matched');
  await expect(codeOf(page)).toHaveText('1summarize wage');
});

test('a line of code leads to its output, and back', async ({ page, open, study }) => {
  const code = `summarize wage\n${displays(400)}summarize wage\n${displays(50)}`;
  await open(study.path, `/runs/${study.writer.write({ kind: 'ok', code })}?tab=code&line=400`);
  await expect(runOf(page)).toContainText('Click a line to see its output.');
  await codeOf(page).locator('[data-row="401"]').click();
  const command = marked(logOf(page), 'running');
  await expect(command).toHaveText(/\. summarize wage$/);
  await expect(command).toBeInViewport();
  await expect(logOf(page).getByText('. display 400')).toBeInViewport();

  await page.getByRole('button', { name: 'Code, line 402' }).press('Enter');
  await expect(marked(codeOf(page), 'running')).toHaveText('402summarize wage');
  await expect(marked(codeOf(page), 'running')).toBeInViewport();
  await page.goBack();
  await expect(command).toBeInViewport();
});

test('the log opens past the server’s lines, and its outline leads to errors and tables', async ({
  page,
  open,
  study,
}) => {
  const code = `use panel, clear\nregress wage school\n${displays(60)}capture noisily tabulate nothing\n${displays(60)}`;
  const id = study.writer.write({
    kind: 'stata_error',
    code,
    stopsAt: 'nothing',
    message: 'variable nothing not found',
  });
  await open(study.path, `/runs/${id}?tab=log`);
  await expect(logOf(page).locator('[data-row="0"]')).toHaveText(/\. use panel, clear$/);
  await page.getByRole('combobox', { name: 'What the outline lists' }).selectOption('Errors and tables');
  const outline = page.getByRole('listbox', { name: 'Outline' });
  await expect(outline.getByRole('option')).toHaveText([/^wage, N [\d,]+$/, 'variable nothing not found']);
  await outline.press('End');
  await expect(logOf(page).getByText('Error ignored')).toBeInViewport();
  await expectAccessible(page);

  await page.getByRole('button', { name: /^Show the server’s \d+ opening lines/ }).click();
  await expect(logOf(page).getByText('text_log').first()).toBeInViewport();
});

test('a log that the do-file appends to is marked as inferred, and opens at this run’s part', async ({
  page,
  open,
  study,
}) => {
  const write = (word) =>
    study.writer.write({
      kind: 'ok',
      code: `capture log close _all\nlog using "own.log", append text\ndisplay "${word}"\nlog close\n`,
    });
  write('earlier');
  await open(study.path, `/runs/${write('later')}?tab=log`);
  await expect(runOf(page)).toContainText('Inferred: the do-file closed the server’s log and opened own.log');
  await expect(logOf(page)).toContainText('later');
  await expect(logOf(page)).not.toContainText('earlier');
});

test('a log that was replaced says that the outcome was seen earlier', async ({ page, open, study }) => {
  await open(study.path, `/runs/${study.writer.write({ kind: 'stata_error', logName: 'a' })}?tab=log`);
  await expect(page.getByText('Stata stopped here')).toBeVisible();
  study.writer.write({ kind: 'ok', logName: 'a', code: 'display 1\n' });
  await expect(runOf(page)).toContainText(/This is not this run’s output.*were seen earlier/);
  await expect(page.getByText('Stata stopped here')).toHaveCount(0);
});

test('the Code tab follows a running call until the reader scrolls, and the waterfall times what it saw', async ({
  page,
  open,
  study,
}) => {
  const id = study.writer.begin({ kind: 'ok', code: displays(200), logName: 'a', smcl: false, log: '' }).runId;
  const print = (first, last) => {
    for (let line = first; line <= last; line++) appendFileSync(logPath(study, 'a'), `. display ${line}\n${line}\n\n`);
  };
  print(1, 2);
  await open(study.path, `/runs/${id}?tab=code`);
  const running = marked(codeOf(page), 'running');
  await expect(running).toHaveText('2display 2Running now');
  print(3, 120);
  await expect(running).toHaveText('120display 120Running now');
  await expect(running).toBeInViewport();

  await codeOf(page).press('ArrowUp');
  print(121, 190);
  await expect(running).toHaveText('190display 190Running now');
  await expect(running).not.toBeInViewport();
  await page.getByRole('button', { name: 'Follow' }).click();
  await expect(running).toBeInViewport();

  await openTab(page, 'Waterfall');
  await expect(runOf(page)).toContainText('the times at which the dashboard saw the log grow');
  await expect(page.getByRole('treeitem', { name: /^display 120 / })).toContainText(/≈|</);
});

test('“Stata at work” opens into the commands, with the times that Stata printed', async ({ page, open, study }) => {
  const log = '. set rmsg on\nr; t=0.00 9:00:00\n\n. sleep 41500\nr; t=41.50 9:00:42\n\n. \nend of do-file\n';
  const id = study.writer.write({ kind: 'ok', code: 'set rmsg on\nsleep 41500\n', log, durationMs: 42_000 });
  await open(study.path, `/runs/${id}?tab=waterfall`);
  const command = page.getByRole('treeitem', { name: /sleep/ });
  await expect(command).toHaveText('sleep 4150041.5 s');
  await expect(runOf(page)).toContainText('timed by Stata itself');
  await command.click();
  await page.getByRole('link', { name: 'line 2' }).click();
  await expect(marked(codeOf(page), 'running')).toHaveText('2sleep 41500');
});

test('a killed run’s waterfall lasts as long as its log shows', async ({ page, open, study }) => {
  const at = Date.UTC(2026, 8, 1, 9);
  study.writer.connect({ pid: 2 ** 22 + 1, at: at - 1000 });
  const id = study.writer.write({ kind: 'killed', logName: 'a', at, durationMs: 1000 });
  utimesSync(logPath(study, 'a'), new Date(at + 120_200), new Date(at + 120_200));
  await open(study.path, `/runs/${id}?tab=waterfall`);
  await expect(page.getByRole('treeitem', { name: /Stata at work/ })).toContainText('≥ 2m 00s');
  await expect(runOf(page)).toContainText('may have gone on longer');
});
