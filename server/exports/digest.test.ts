import fc from 'fast-check';
import { expect, test } from 'vitest';
import { model, row } from '../../e2e/support/log-text.ts';
import { Study } from '../../e2e/support/study.ts';
import { Attention } from '../../shared/api/attention.ts';
import { english } from '../../shared/messages/english.ts';
import { codeSpan } from '../../shared/text/markdown.ts';
import { attentionOf } from '../queries/files/attention.ts';
import { digestOf } from './digest.ts';

const REGRESS = 'regress wage union age';

function estimate(study, n, union, age = 1, code = `${REGRESS}\n`) {
  const log = `. ${REGRESS}\n${model('wage', n, [row('union', union, 0.01), row('age', age, 0.01)])}\n. \nend of do-file\n`;
  return study.writer.write({ kind: 'ok', file: 'model.do', code, log });
}

const digest = (study, query = '') => digestOf(study.open().workspace, query, english);
const attention = async (study, query = '') =>
  Attention.parse(await attentionOf(study.open().workspace, query, english));
/** What is left once every code span is taken out. */
const unquoted = (markdown) => markdown.replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, '');

test('it says what ran, what fails and where, what changed, what was overwritten and what to run again', async () => {
  const study = new Study();
  study.writer.saveFile('raw.dta', 'raw');
  study.writer.write({ kind: 'stata_error', file: 'model.do' });
  estimate(study, '1,000', 0.2);
  estimate(study, '500', -0.1, 1, `${REGRESS}\n\n`);
  study.writer.write({ kind: 'ok', file: 'tidy.do', code: 'use raw.dta, clear\nsave raw.dta, replace\n' });
  const message = 'variable tenure not found';
  study.writer.write({ kind: 'stata_error', file: 'b.do', code: 'clear\nsummarize tenure\n', rc: 111, message });

  const text = await digest(study);
  expect(text).toContain('5 calls, with 1 unresolved problem and 1 put right by a later attempt.');
  expect(text).toContain('- `model.do`: OK at the last of 3 attempts (1 model, N 500).');
  expect(text).toContain(`## Still failing\n- \`b.do\`, line 2: Error r(111). Stata said: \`${message}\`.`);
  expect(text).toContain(
    'Sign changed. In the model of `wage`, `union` went from 0.2 to −0.1, and N from 1,000 to 500.',
  );
  expect(text).toMatch(/## Overwritten\n- `tidy.do`, line 2: .*`raw.dta`/);
  expect(text).toContain('## Run again, in this order\n1. `b.do`, once it is fixed: Its latest attempt failed.');
});

test('it stays about a screenful however much went wrong', async () => {
  const study = new Study();
  for (let file = 0; file < 60; file++) study.writer.write({ kind: 'stata_error', file: `${file}.do` });
  const text = await digest(study);
  expect(text.split('\n').length).toBeLessThan(45);
  expect(text).toContain('- And 55 more.');
});

test('the digest of one run gives its error, even if that was put right', async () => {
  const study = new Study();
  const id = study.writer.write({ kind: 'stata_error', file: 'a.do', message: 'no observations' });
  study.writer.write({ kind: 'ok', file: 'a.do' });
  expect(await digest(study, `id:${id}`)).toMatch(/## Put right by a later attempt\n.*`no observations`/);
});

test('text from the evidence stays quoted, and loses its credentials', async () => {
  const study = new Study();
  const message = `SECRET \`\`\` x\n# SECRET heading\n${'`SECRET` '.repeat(60)}`;
  const code = 'odbc load, dsn(SECRET) password("hunter2")\n';
  study.writer.write({ kind: 'stata_error', file: 'SECRET`.do', code, message });
  const text = await digest(study);
  expect(text).toContain('# SECRET heading');
  expect(unquoted(text)).not.toMatch(/SECRET|`/);
  expect(text).not.toContain('hunter2');
});

test('no text escapes from its code span', () => {
  const unit = fc.constantFrom('`', '```', 'a', ' ', '\n', '\r', '\u2028', '\\', '#', '\u202e');
  const holds = (text) => unquoted(`(${codeSpan(text)})`) === '()';
  fc.assert(fc.property(fc.string({ unit, maxLength: 400, size: 'max' }), holds), { seed: 1 });
});

test('a flipped sign is not hidden by a later change, and a period is measured against what came before it', async () => {
  const study = new Study();
  const first = estimate(study, '900', 0.2);
  const flipped = estimate(study, '900', -0.2, 1, `${REGRESS}\n\n`);
  const last = estimate(study, '900', -0.3, 1, `${REGRESS}\n\n\n`);
  expect((await attention(study)).concerns.changed.items).toMatchObject([
    { kind: 'sign_changed', run: { run_id: flipped }, earlier_run_id: first },
  ]);
  expect((await attention(study, `id:${last}`)).concerns.changed.items).toMatchObject([
    { kind: 'numbers_changed', earlier_run_id: flipped },
  ]);
});

test('a control that wavers around zero is no change of sign, and a rerun is no change at all', async () => {
  const study = new Study();
  estimate(study, '900', 0.2, 0.001);
  estimate(study, '900', 0.2, 0.001);
  expect((await attention(study)).concerns.changed.total).toBe(0);
  estimate(study, '900', 0.2, -0.001);
  expect((await attention(study)).concerns.changed.items).toMatchObject([{ kind: 'results_changed' }]);
});
