import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { VtCodeWriter } from '../../server/demo/writer/vtcode-writer.ts';
import { openTab, queryOf, rowsOf, runOf, test } from '../support/journey.ts';

test('evidence that is deleted under the open page is called gone, once', async ({ page, open, folders }) => {
  const project = folders.copyOfFixture();
  await open(project);
  await page.getByRole('link', { name: 'Integrity' }).click();
  const main = page.getByRole('main');
  await expect(main).toContainText('1 run: code/returns.do');

  rmSync(join(project, '.statamcp'), { recursive: true, maxRetries: 3 });
  await expect(main).toContainText(/The evidence is damaged: 1 error\..*was deleted or moved/);
  await expect(main).not.toContainText('No evidence has been written');
});

test('a long turn has its whole count, and opens at this call', async ({ page, open, folders }) => {
  const file = join(folders.path, 'tools.jsonl');
  const writer = new VtCodeWriter(file);
  for (let call = 0; call < 130; call++) {
    const at = Date.UTC(2026, 8, 1) + 1000 * call;
    writer.write({ tool: 'read_file', args: { path: `part-${call}.do` }, at, durationMs: 250 });
  }
  await open(file);
  await queryOf(page).fill('part-120.do');
  await expect(rowsOf(page)).toHaveCount(1);
  await rowsOf(page).click();
  await openTab(page, 'Session');
  await expect(runOf(page)).toContainText('130 calls in');
  await expect(runOf(page).getByRole('link', { name: /part-120\.do/ })).toBeInViewport();
});
