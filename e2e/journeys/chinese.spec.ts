import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { FIXTURE } from '../support/evidence.ts';
import { expectAccessible, sentenceOf, test } from '../support/journey.ts';
import { BUILT_MAIN } from '../support/served.ts';

const TRANSLATED = '中文由模型翻译';

test.use({ locale: 'zh-CN' });

/** Gives the text of every script loaded since it was last asked. */
function watchScripts(page) {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  return async () => (await Promise.all(scripts.splice(0))).join('');
}

test('the browser chooses the language, the switch outranks it, and only that language is loaded', async ({
  page,
  open,
}) => {
  const loaded = watchScripts(page);
  await open(FIXTURE, '/integrity');
  await expect(page.getByRole('button', { name: '重新检查' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expect(page.getByText(TRANSLATED)).toBeVisible();
  const chinese = await loaded();
  expect(['没有匹配的运行', '重新检查'].filter((text) => !chinese.includes(text))).toEqual([]);
  expect(chinese.match(/No run matches|Check again/)).toBeNull();

  await page.getByRole('button', { name: 'English' }).click();
  await expect(page.getByRole('button', { name: 'Check again' })).toBeVisible();
  await expect(page.getByText('model-made')).toHaveCount(0);
  expect((await loaded()).match(/没有匹配的运行|重新检查/)).toBeNull();
  await page.reload();
  await page.getByRole('button', { name: '中文' }).click();
  await expect(page.getByRole('heading', { name: '完整性', level: 1 })).toBeVisible();
});

test('a query may have full-width punctuation, and a word that a row shows in Chinese', async ({
  page,
  open,
  study,
}) => {
  study.writer.write({ kind: 'ok', file: '清洗.do' });
  study.writer.write({ kind: 'ok', file: '描述.do' });
  study.writer.write({ kind: 'stata_error', file: '回归.do', rc: 111 });
  await open(study.path);
  const rows = page.getByRole('list', { name: '运行' }).getByRole('link');
  const query = page.getByRole('combobox', { name: '查询' });
  const ask = (text) => query.fill(text).then(() => query.press('Enter'));

  await ask('file：“清洗.do”，回归.do　result：ok');
  await expect(rows).toHaveText([/清洗\.do/]);
  await ask('rc：一');
  await expect(page.getByText('“一”不是返回码')).toBeVisible();
  await ask('报错');
  await expect(rows).toHaveText([/回归\.do/]);
  await rows.click();
  await expect(sentenceOf(page)).toContainText('记录为已完成；然而，Stata 因 r(111) 中止');
});

test('a report in Chinese says that it was translated', async ({ page, folders }) => {
  const file = join(folders.path, 'report.html');
  execFileSync(process.execPath, [
    BUILT_MAIN,
    'report',
    FIXTURE,
    '--output',
    file,
    '--include',
    'results',
    '--lang',
    'zh',
  ]);
  await page.goto(pathToFileURL(file).href);
  await expect(page.getByRole('heading', { name: '供数据编辑参考' })).toBeVisible();
  await expect(page.getByText(TRANSLATED)).toBeVisible();
  await expectAccessible(page);
});
