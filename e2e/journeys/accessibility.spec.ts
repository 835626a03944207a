import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { FIXTURE } from '../support/evidence.ts';
import { expectAccessible, test } from '../support/journey.ts';
import { eachPage, eachTab, visit } from '../support/walk.ts';

test.describe.configure({ mode: 'parallel' });

/** Each theme and each language, at each width. */
for (const [colorScheme, locale, width] of [
  ['light', 'en-GB', 1440],
  ['dark', 'en-GB', 390],
  ['light', 'zh-CN', 390],
  ['dark', 'zh-CN', 1440],
]) {
  test.describe(`${colorScheme}, ${locale}, ${width} px`, () => {
    test.use({ colorScheme, locale, viewport: { width, height: 900 }, reducedMotion: 'reduce' });
    test.slow();

    test('every page and tab passes axe and fits the window', async ({ page, open }) => {
      await open('--demo');
      await eachPage(page, '', () => expectAccessible(page));
      await eachTab(page, () => expectAccessible(page));
    });

    test('so do damaged evidence, several projects, empty views, menus and dialogs', async ({
      page,
      open,
      folders,
    }) => {
      const damaged = folders.copyOfFixture('a-project-with-a-rather-long-name');
      rmSync(join(damaged, '.statamcp', 'audit', 'stata_do.jsonl'));
      appendFileSync(join(damaged, '.statamcp', 'audit', 'help.jsonl'), 'not a record\n');
      await open([damaged, FIXTURE]);
      await eachPage(page, '', () => expectAccessible(page));
      for (const route of ['/runs/unknown', '/?q=zebra', '/']) {
        await visit(page, route);
        await expectAccessible(page);
      }
      await page.keyboard.press('?');
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await page.locator('.query-bar input').fill('status:');
      await expectAccessible(page);
      await page.locator('.query-bar input').fill('');
      await page.locator('.query-bar input').blur();
      await page.locator('.facet button').first().click();
      await expectAccessible(page);
      await page.locator('.query-bar + button').click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectAccessible(page);
    });

    test('a running call passes axe, and nothing moves when motion is reduced', async ({ page, open, study }) => {
      study.writer
        .begin({ kind: 'ok', file: '分析/最低工资与就业的关系_稳健性检验_第三版.do', timeoutSeconds: 600 })
        .step();
      await open(study.path);
      await expect(page.locator('.running-now')).toContainText('最低工资');
      await expectAccessible(page);
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    });
  });
}
