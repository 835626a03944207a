import { expect, test } from 'vitest';
import { model, row } from '../../../e2e/support/log-text.ts';
import { Study } from '../../../e2e/support/study.ts';

const COMMANDS = ['use wages', 'drop if age < 16', 'regress wage tenure'];
const LOG = `${COMMANDS.map((command) => `. ${command}\n`).join('\n')}${model('wage', '10', [row('tenure', 1, 0.5)])}\n. \nend of do-file\n`;

test.each([
  [`${COMMANDS.join('\n')}\n`, 'ok', 'ended'],
  ['sysuse auto\nsummarize price\n', 'unknown', 'unrelated'],
])('a log is no success for code that it does not echo, but keeps its facts: %j', async (code, outcome, log_state) => {
  const study = new Study();
  const id = study.writer.write({ kind: 'ok', code, log: LOG });
  expect(await study.open().view(id)).toMatchObject({ outcome, log_state, work: { estimates: [{ n: 10 }] } });
});
