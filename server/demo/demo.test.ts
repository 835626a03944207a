import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startDemo } from './demo.ts';

type Row = Record<'run_id' | 'event' | 'timestamp' | 'sha256', string>;

let demo: Awaited<ReturnType<typeof startDemo>>;
beforeEach(async () => {
  vi.useFakeTimers();
  demo = await startDemo();
});
afterEach(() => {
  demo.stop();
  vi.useRealTimers();
});

function read(file: string): string {
  return readFileSync(join(demo.paths[0] ?? '', '.statamcp', file), 'utf8');
}

function rows(file: string): Row[] {
  const lines = read(file).trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}

function countUnended(): number {
  return rows('audit/stata_do.jsonl').reduce((open, { event }) => open + (event === 'started' ? 1 : -1), 0);
}

test('the history lies in the past, with one killed call and two running', () => {
  const lines = rows('audit/stata_do.jsonl');
  expect(lines.length).toBeGreaterThan(300);
  expect(lines.filter(({ timestamp }) => Date.parse(timestamp) > Date.now())).toEqual([]);
  expect(countUnended()).toBe(3);
});

test('it keeps working for an hour, and every snapshot matches its hash', () => {
  const before = rows('snapshot/metadata.jsonl').length;
  vi.advanceTimersByTime(3_600_000);
  const snapshots = rows('snapshot/metadata.jsonl');

  expect(snapshots.length).toBeGreaterThan(before + 50);
  expect([2, 3]).toContain(countUnended());
  for (const { sha256 } of snapshots) {
    const code = read(`snapshot/objects/${sha256}.do`);
    expect(createHash('sha256').update(code).digest('hex')).toBe(sha256);
  }
});

test('stopping leaves no timer and no folder', () => {
  expect(demo.paths.filter(existsSync)).toHaveLength(2);
  demo.stop();
  expect(vi.getTimerCount()).toBe(0);
  expect(demo.paths.filter(existsSync)).toEqual([]);
});
