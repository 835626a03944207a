import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openApp } from '../../e2e/commands/app.ts';
import { scratch } from '../../e2e/support/scratch.ts';
import { SORTS } from '../../shared/model/vocabulary.ts';

const TIMES = ['2026-09-01T09:00:00Z', '2026-09-01T09:00:01Z', 'not a time'];
const DURATIONS = [5, 7, 5, undefined];

/** Times and durations tie, some are absent, and both projects have every id. */
function addRun(projects, number) {
  const common = { schema_version: 1, run_id: `run-${number}`, tool: 'help', timestamp: TIMES[number % 3] };
  const records = [{ event: 'started' }, { event: 'completed', duration_ms: DURATIONS[number % 4] }];
  for (const project of projects) {
    const folder = join(project, '.statamcp', 'audit');
    mkdirSync(folder, { recursive: true });
    appendFileSync(join(folder, 'help.jsonl'), records.map((r) => `${JSON.stringify({ ...common, ...r })}\n`).join(''));
  }
}

test.each(SORTS)('pages sorted by %s give each run once and in order, while more arrive', async (sort) => {
  const folder = scratch().path;
  const projects = [join(folder, 'a'), join(folder, 'b')];
  let count = 0;
  while (count < 24) addRun(projects, count++);
  const { get, workspace } = await openApp(projects);
  const page = async (query) => (await get(`/api/runs?sort=${sort}&${query}`)).json();
  const keys = ({ runs }) => runs.map(({ project, run_id }) => `${project} ${run_id}`);
  const atFirst = keys(await page('limit=1000'));

  const seen = [];
  for (let cursor = ''; cursor !== null; ) {
    const next = await page(`limit=7&cursor=${cursor}`);
    expect(next.total).toBe(2 * count);
    seen.push(...keys(next));
    cursor = next.next_cursor;
    addRun(projects, count++);
    await workspace.refresh();
  }

  expect(atFirst).toHaveLength(48);
  expect(seen.filter((key) => atFirst.includes(key))).toEqual(atFirst);
  expect(seen).toEqual(keys(await page('limit=1000')).filter((key) => seen.includes(key)));
});
