import { expect } from '@playwright/test';
import { ProjectWriter } from '../../server/demo/writer/project-writer.ts';
import { openTab, rowsOf, runningOf, sentenceOf } from '../support/journey.ts';
import { test } from './windows.ts';

const QUIETLY = ['--no-open', '--port', '0'];
const CODE = 'use "数据\\样本.dta", clear\r\nsummarize 工资\r\nregress 工资 教育\r\n';

test('calls appear, grow their logs and end, while debug files rotate', async ({ page, windows }) => {
  const server = windows.startNode('--eval', 'console.log(String(process.pid)); setInterval(() => {}, 1000)');
  await page.goto(await windows.start(windows.path, ...QUIETLY).firstLine());
  await expect(page.getByRole('main')).toBeVisible();

  const writer = new ProjectWriter(windows.project, { windowsPath: windows.path, maxDebugBytes: 8000 });
  writer.connect({ pid: Number(await server.firstLine()), at: Date.now() });
  const call = writer.begin({ kind: 'ok', file: '代码/回 归.do', code: CODE, durationMs: 50 });
  await runningOf(page)
    .getByRole('link', { name: /回 归\.do/ })
    .click();
  await openTab(page, 'Log');
  const log = page.getByRole('group', { name: 'Log lines' });
  await expect(log).toContainText('. use "数据\\样本.dta", clear');
  call.step();
  await expect(log).toContainText('. summarize 工资');
  await expect(log).not.toContainText('regress');
  call.end();
  await expect(log).toContainText('end of do-file');
  await expect(sentenceOf(page)).toContainText('Stata ran 回 归.do to its end');

  await page.goto(new URL('/', page.url()).href);
  await expect(rowsOf(page)).toHaveCount(1);
  await page.mouse.move(0, 0);
  for (const name of ['一', '二', '三']) {
    writer.write({
      kind: 'stata_error',
      file: `${name}.do`,
      logName: `log_${name.codePointAt(0)}`,
      at: Date.now(),
      durationMs: 5,
    });
    await expect(rowsOf(page).filter({ hasText: `${name}.do` })).toContainText('r(111)');
  }

  writer.begin({ kind: 'ok', file: '长.do', logName: 'long' });
  await expect(runningOf(page)).toContainText('长.do');
  await server.stop();
  await expect(rowsOf(page).filter({ hasText: '长.do' })).toContainText('No ending');
});

test('the demo runs', async ({ page, windows }) => {
  await page.goto(await windows.start('--demo', ...QUIETLY).firstLine());
  await expect(runningOf(page)).toContainText('07_bootstrap.do');
  await expect(rowsOf(page).filter({ hasText: '09_teenagers.do' })).toContainText('r(111)');
});
