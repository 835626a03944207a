import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { FIXTURE } from '../support/evidence.ts';
import { test } from '../support/journey.ts';

const MOST_BYTES = 160_000;

for (const locale of ['en-GB', 'zh-CN']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the first page loads under 160 kB of gzipped script, and asks for answers in its language', async ({
      page,
      open,
    }) => {
      const sizes = [];
      const languages = new Set();
      page.on('response', (response) => {
        const { pathname, searchParams } = new URL(response.url());
        if (pathname.endsWith('.js')) sizes.push(response.body().then((body) => gzipSync(body).length));
        if (pathname.startsWith('/api/') && pathname !== '/api/status') languages.add(searchParams.get('lang'));
      });
      await open(FIXTURE);
      await expect(page.locator('a.run-row').first()).toBeVisible();
      const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
      expect(total).toBeLessThan(MOST_BYTES);
      expect([...languages]).toEqual([locale.slice(0, 2)]);
    });
  });
}
