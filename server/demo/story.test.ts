import { afterAll, beforeAll, expect, test } from 'vitest';
import { jsonLines, run } from '../../e2e/commands/command.ts';
import { Scratch } from '../../e2e/support/evidence.ts';
import { MINUTE } from './study/calendar.ts';
import { writeHistory } from './study/history.ts';
import { startAgents } from './study/live-agents.ts';

const scratch = new Scratch();
afterAll(() => scratch.remove());

/** The demo as it stands after it has been left open for half an hour. */
beforeAll(() => {
  const opened = Date.now() - 30 * MINUTE;
  writeHistory(scratch.path, opened);
  const advanceTo = startAgents(scratch.path, opened);
  for (let now = opened; now < Date.now(); now += 1000) advanceTo(now);
});

async function ask(...args: string[]) {
  return jsonLines((await run([...args, scratch.path, '--json'])).stdout) as Record<string, unknown>[];
}

test('only the three runs of the story raise a notice', async () => {
  const runs = await ask('runs', '--limit', '1000');
  const noticed = runs.filter(({ notices }) => String(notices) !== '');
  expect(runs.length).toBeGreaterThan(400);
  expect(noticed.map(({ source_path, notices }) => `${source_path} ${notices}`)).toEqual([
    'code/06_border_pairs.do error_ignored',
    'code/04_main_results.do results_changed',
    'code/tidy_minimum_wages.do overwrote_input',
  ]);
});

test('one do-file of the history is left failing', async () => {
  const runs = await ask('runs', '--query', 'is:unresolved tool:stata_do before:31m');
  expect(runs).toMatchObject([{ source_path: 'code/09_teenagers.do', return_code: 111 }]);
});

test('the last specification halves the sample and turns the sign', async () => {
  const [last, before] = (await ask('estimates', '--query', 'file:08_specifications.do')).toSorted((a, b) =>
    String(b.run_id).localeCompare(String(a.run_id)),
  );
  const effect = (holds: (b: number) => boolean) => [
    { name: 'ln_mw', b: expect.toSatisfy(holds), p: expect.toSatisfy((p) => p < 0.05) },
    {},
    {},
    {},
  ];
  expect(before).toMatchObject({ coefficients: effect((b) => b < 0) });
  expect(last).toMatchObject({ coefficients: effect((b) => b > 0) });
  expect(Number(last?.n) / Number(before?.n)).toBeCloseTo(0.5, 1);
});

test('the files are in every state', async () => {
  expect(Object.fromEntries((await ask('files')).map(({ path, state }) => [path, state]))).toMatchObject({
    'code/03_descriptives.do': 'stale',
    'code/05_event_study.do': 'edited',
    'code/09_teenagers.do': 'failing',
    'code/10_placebo.do': 'never_run',
    'data/raw/population.dta': 'unknown',
    'output/figure1.svg': 'stale',
    'output/table1.tex': 'stale',
    'output/table2.tex': 'current',
  });
});
