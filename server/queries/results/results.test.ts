import { expect, test } from 'vitest';
import { COLUMNS, DIVIDER, model, row, table } from '../../../e2e/support/log-text.ts';
import { Study } from '../../../e2e/support/study.ts';
import { Results } from '../../../shared/api/results.ts';
import { openWorkspace } from '../../store/store.ts';
import { resultsFor } from './results.ts';

/** Each of `models` is a command, its N and its coefficient on tenure. */
function attempt(study, models, { before = '', ...call } = {}) {
  const printed = models.map(([command, n, b]) => {
    const [, depvar, ...terms] = command.split(',')[0].split(' ');
    const rows = terms.map((term) => row(term, term === 'tenure' ? b : 0.5, 0.01));
    return `. ${command}\n${model(depvar, n, [...rows, row('_cons', 1, 0.1)])}\n`;
  });
  const code = [before, ...models.map(([command]) => command)].filter(Boolean).join('\n');
  const log = `${before && `. ${before}\n\n`}${printed.join('')}. \nend of do-file\n`;
  study.writer.write({ kind: 'ok', file: 'main.do', code: `${code}\n`, log, ...call });
}

const resultsOf = async (studies, request = {}) =>
  Results.parse(await resultsFor(openWorkspace([studies].flat().map(({ path }) => path)), { q: '', ...request }));
const marked = ({ command }) =>
  command.filter(([, kind]) => kind !== 'kept').map(([text, kind]) => `${kind} ${text.trim()}`);
const lineOf = ({ edit }) => edit?.line.pieces.map(([text]) => text).join('');

test('follows a coefficient through the attempts, and counts reruns once', async () => {
  const study = new Study();
  attempt(study, [['regress wage tenure', '2,000', 0.12]]);
  attempt(study, [['regress wage tenure', '2,000', 0.12]], { file: 'copy.do' });
  attempt(study, [['regress wage tenure age', '2,000', 0.08]]);
  attempt(study, [['regress wage tenure age', '900', -0.03]], { before: 'keep if urban' });
  attempt(study, [['regress wage tenure age', '850', -0.04]], { before: 'keep if urban' });
  const { depvar, term, specifications } = await resultsOf(study);
  expect([depvar, term]).toEqual([{ project: 'study', name: 'wage', specifications: 4, models: 5, runs: 5 }, 'tenure']);
  expect(specifications.map(({ n, reruns, coefficients: [{ b, ci_low }] }) => [n, reruns, b, ci_low])).toEqual([
    [2000, 1, 0.12, 0.1],
    [2000, 0, 0.08, 0.06],
    [900, 0, -0.03, -0.05],
    [850, 0, -0.04, -0.06],
  ]);
  expect(
    specifications.map(({ change }) => change && [change.from, change.code, marked(change), lineOf(change)]),
  ).toEqual([
    null,
    [1, 'edited', ['added age'], undefined],
    [2, 'edited', [], 'keep if urban'],
    [3, 'same', [], undefined],
  ]);
  expect(specifications.map(({ change }) => change?.flipped_sign)).toEqual([undefined, false, true, false]);
});

test('a new filter is named even when the command changed with it', async () => {
  const study = new Study();
  attempt(study, [['regress wage tenure', '2,000', 0.12]]);
  attempt(study, [['regress wage tenure age', '900', -0.03]], { before: 'keep if urban' });
  const { change } = (await resultsOf(study)).specifications[1];
  expect([marked(change), lineOf(change)]).toEqual([['added age'], 'keep if urban']);
});

test('each column of a table is set against its own earlier version', async () => {
  const study = new Study();
  const commands = ['regress wage tenure', 'regress wage tenure age grade south'];
  attempt(
    study,
    commands.map((command) => [command, '2,000', 0.1]),
  );
  attempt(
    study,
    commands.map((command) => [`${command}, robust`, '2,000', 0.2]),
  );
  expect((await resultsOf(study)).specifications.map(({ change }) => change?.from)).toEqual([undefined, 1, 1, 2]);
});

test('a model without the term is listed with no estimate, and a choice that is gone falls back', async () => {
  const study = new Study();
  attempt(study, [
    ['regress wage tenure', '10', 0.1],
    ['regress wage age', '10'],
    ['regress hours age', '10'],
  ]);
  const { specifications } = await resultsOf(study, { term: 'age' });
  expect(specifications.map(({ coefficients }) => coefficients.map(({ b }) => b))).toEqual([[], [0.5]]);
  expect(await resultsOf(study, { q: 'depvar:hours', term: 'tenure' })).toMatchObject({
    depvar: { name: 'hours' },
    term: 'age',
  });
});

test('two projects do not share a dependent variable', async () => {
  const studies = [new Study(), new Study()];
  for (const [index, study] of studies.entries()) attempt(study, [['regress wage tenure', '10', index + 1]]);
  const { depvars } = await resultsOf(studies);
  expect(depvars.map(({ specifications }) => specifications)).toEqual([1, 1]);
  const chosen = await Promise.all(depvars.map(({ project }) => resultsOf(studies, { project, depvar: 'wage' })));
  expect(chosen.map(({ specifications }) => specifications[0].coefficients[0].b).toSorted()).toEqual([1, 2]);
});

test('says how many runs it could not see into, also under a query that only a log can satisfy', async () => {
  const study = new Study();
  attempt(study, [['regress wage tenure', '10', 0.1]]);
  attempt(study, [['regress wage tenure age', '10', 0.2]], { keepLog: false });
  const { unseen } = await resultsOf(study, { q: 'file:main.do depvar:wage' });
  expect(unseen).toMatchObject({ query: 'file:main.do is:unseen', runs: 1, reasons: [{ reason: 'missing', runs: 1 }] });
});

test('very many specifications come a page at a time, the latest first', async () => {
  const study = new Study();
  attempt(
    study,
    Array.from({ length: 130 }, (_, index) => ['regress wage tenure', String(index + 10), 0.1]),
  );
  const numbersOf = async (skip) => (await resultsOf(study, { skip })).specifications.map(({ number }) => number);
  const [latest, earlier] = [await numbersOf(0), await numbersOf(100)];
  expect([...earlier, ...latest]).toEqual(Array.from({ length: 130 }, (_, index) => index + 1));
  expect((await resultsOf(study)).specifications[0]).toMatchObject({ number: 31, change: { from: 30 } });
});

function printing(study, command, body) {
  const log = `. ${command}\n\nA regression    Number of obs = 500\n\n${body}\n\n. \nend of do-file\n`;
  study.writer.write({ kind: 'ok', file: 'main.do', code: `${command}\n`, log });
}

test('an odds ratio changes its sign when it passes 1, and not when a coefficient is printed in its place', async () => {
  const study = new Study();
  const odds = (b) =>
    table(
      'union',
      [`      tenure | ${b} 0.01 ${((Math.log(b) * b) / 0.01).toFixed(2)} 0.000 0.5 2`],
      COLUMNS.replace('Coefficient', 'Odds ratio'),
    );
  printing(study, 'logit union tenure, or', odds(1.2));
  printing(study, 'logit union tenure, or', odds(0.8));
  printing(study, 'logit union tenure', table('union', [row('tenure', -0.22, 0.01)]));
  const { specifications } = await resultsOf(study);
  expect(specifications.map(({ table, change }) => [table.ratio, change?.flipped_sign])).toEqual([
    ['Odds ratio', undefined],
    ['Odds ratio', true],
    [null, false],
  ]);
});

test('in a system of equations, each dependent variable has its own coefficient', async () => {
  const study = new Study();
  const equations = ['wage         |', row('tenure', 0.1, 0.01), DIVIDER, 'hours        |', row('tenure', -2, 0.5)];
  printing(study, 'sureg (wage tenure) (hours tenure)', table('', equations));
  const estimateOf = async (depvar) =>
    (await resultsOf(study, { depvar })).specifications[0].coefficients.map(({ b }) => b);
  expect([await estimateOf('wage'), await estimateOf('hours')]).toEqual([[0.1], [-2]]);
});
