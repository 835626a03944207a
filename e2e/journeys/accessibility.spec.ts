import { expect } from '@playwright/test';
import { FIXTURE, idOf } from '../support/evidence.ts';
import { expectAccessible, queryOf, runningOf, test } from '../support/journey.ts';

const ROUTES = [
  '/overview',
  '/security',
  '/integrity',
  `/runs/${idOf('block_guard_command_pattern_macro')}`,
  `/runs/${idOf('edited_rerun')}?tab=history`,
  `/runs/${idOf('sigkill')}?tab=waterfall`,
  ...['summary', 'code', 'log', 'evidence'].map((tab) => `/runs/${idOf('stata_r111')}?tab=${tab}`),
  '/runs/unknown',
  '/?q=zebra',
  '/',
];

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 700],
]) {
  test.describe(`${colorScheme}, ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 900 }, reducedMotion: 'reduce' });
    test.slow();

    test('every view passes axe and fits the window', async ({ page, open }) => {
      const { link } = await open(FIXTURE);
      for (const route of ROUTES) {
        await page.goto(link.origin + route);
        await expect(page.getByRole('button', { name: 'Live' })).toBeVisible();
        await expect(page.getByText('Reading the evidence')).toHaveCount(0);
        await expectAccessible(page);
      }
      await queryOf(page).fill('status:');
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Clear', exact: true }).click();
      await page.getByRole('combobox', { name: 'Tool' }).click();
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Export' }).click();
      await expectAccessible(page);
    });

    test('a running call passes axe, and nothing moves when motion is reduced', async ({ page, open, study }) => {
      study.writer
        .begin({ kind: 'ok', file: '分析/最低工资与就业的关系_稳健性检验_第三版.do', timeoutSeconds: 600 })
        .step();
      await open(study.path);
      await expect(runningOf(page)).toContainText('最低工资');
      await expectAccessible(page);
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    });
  });
}
