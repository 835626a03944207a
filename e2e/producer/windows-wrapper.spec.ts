import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { openTab, rowsOf, runOf, sentenceOf, test } from '../support/journey.ts';
import { type Producer, startProducer } from './harness.ts';

test.skip(process.platform === 'win32', 'The stand-in for Stata needs a Unix system');

let producer: Producer;
test.beforeEach(async () => {
  producer = await startProducer('windows');
});
test.afterEach(() => producer.close());

/** Resolves to the server's log. */
async function runDoFile(name: string, lines: string[]): Promise<string> {
  await producer.call('stata_do', {
    dofile_path: await producer.writeDoFile(`${name}.do`, lines),
    log_file_name: name,
  });
  return readFile(join(producer.projectDir, '.statamcp', 'stata-mcp-log', `${name}.log`), 'utf8');
}

test("a do-file that closes the server's only log is judged by its own log", async ({ page, open }) => {
  const ownLog = (name: string) => ['capture log close', `log using "${name}_own.log", replace text`, 'use wages'];
  const serversLog = await runDoFile('works', [...ownLog('works'), 'regress wage school', 'log close']);
  expect(serversLog).toMatch(/name: {2}<unnamed>.*\. capture log close\n$/s);
  await runDoFile('fails', [...ownLog('fails'), 'regress wage school tenure', 'log close']);
  await runDoFile('plain', ['use wages', 'regress wage tenure']);

  await open(producer.projectDir);
  await expect(rowsOf(page)).toHaveText([/r\(111\).*plain\.do/, /r\(111\).*fails\.do/, /^OK.*works\.do/]);
  await rowsOf(page).nth(1).click();
  await expect(sentenceOf(page)).toContainText('r(111)');
  await expect(runOf(page)).toContainText('fails_own.log');
  await openTab(page, 'Log');
  await expect(page.getByRole('group', { name: 'Log lines' })).toContainText('variable tenure not found');
});
