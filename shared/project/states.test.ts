import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MINUTE } from '../base/time.ts';
import { english } from '../messages/english.ts';
import { type Attempt, lineageOf } from './lineage.ts';
import { runOrder } from './run-order.ts';
import { assess, type OnDisk } from './states.ts';

interface Disk {
  edited?: string[];
  absent?: string[];
  /** Changed after every run. */
  touched?: string[];
  others?: string[];
  moved?: boolean;
}

/** A run is written `a.do failed <in.dta >out.dta`, and `?` stands for a log that is lost. */
function project(runs: string[], { edited = [], absent = [], touched = [], others = [], moved }: Disk = {}) {
  const attempts = runs.map((run, index): Attempt => {
    const [path = '', ...words] = run.split(' ');
    const files = words
      .filter((word) => /^[<>]/.test(word))
      .map((word) => ({ access: word[0] === '<' ? 'read' : 'write', path: word.slice(1), basis: 'log', line: 1 }));
    const result = words.find((word) => /^\w+$/.test(word)) ?? 'ok';
    const startedAt = (index + 1) * MINUTE;
    const endedAt = result === 'running' ? Infinity : startedAt + 1000;
    const seen = words.includes('?') ? null : files;
    return { id: `${index}`, path, result, startedAt, endedAt, sha256: 'a', ranHere: !moved, files: seen } as Attempt;
  });
  const look = (path: string): OnDisk =>
    absent.includes(path) ? 'absent' : { bytes: 1, modifiedAt: touched.includes(path) ? 1000 * MINUTE : 0 };
  const lineage = lineageOf(attempts);
  const assessed = assess(lineage, { doFiles: others, look, differs: (path) => edited.includes(path) });
  return {
    states: Object.fromEntries([...assessed].map(([path, { state }]) => [path, state])),
    reason: (path: string) => english(assessed.get(path)?.reason ?? null),
    order: runOrder(lineage, assessed),
  };
}

const CHAIN = ['z.do <raw >clean', 'm.do <clean >panel', 'a.do <panel >table'];

describe('the state of a file', () => {
  it('is current along a chain that ran in order', () => {
    const { states, order } = project(CHAIN, { others: ['z.do', 'new.do'] });
    expect(states).toMatchObject({ 'z.do': 'current', 'a.do': 'current', table: 'current', raw: 'unknown' });
    expect(states['new.do']).toBe('never_run');
    expect(order).toEqual([]);
  });

  it('passes an edit down the chain, and orders the do-files by what they read', () => {
    const { states, order, reason } = project(CHAIN, { edited: ['z.do'] });
    expect(states).toMatchObject({ 'z.do': 'edited', clean: 'stale', 'm.do': 'stale', table: 'stale' });
    expect(reason('a.do')).toBe('It read panel, which comes from m.do, and that must run again.');
    expect(order).toEqual([['z.do'], ['m.do'], ['a.do']]);
  });

  it('takes the first state that fits', () => {
    const runs = ['a.do failed', 'b.do blocked', 'c.do running', 'd.do unclear ?', 'e.do failed'];
    expect(project(runs, { edited: ['a.do', 'c.do'], absent: ['e.do'] }).states).toEqual({
      'a.do': 'failing',
      'b.do': 'failing',
      'c.do': 'running',
      'd.do': 'unknown',
      'e.do': 'gone',
    });
  });

  it('is stale once another do-file has written what it read', () => {
    const { states, reason } = project([...CHAIN, 'z.do <raw >clean']);
    expect(states).toMatchObject({ 'z.do': 'current', clean: 'current', 'm.do': 'stale', 'a.do': 'stale' });
    expect(reason('m.do')).toBe('It read clean, which z.do has written since.');
  });

  it('uses times on disk, but not in a project that has moved', () => {
    const touched = ['raw', 'table'];
    expect(project(CHAIN, { touched }).states).toMatchObject({ raw: 'unknown', 'z.do': 'stale', table: 'edited' });
    expect(project(CHAIN, { touched, moved: true }).states).toMatchObject({ 'z.do': 'current', table: 'current' });
  });

  it('does not call a file edited while its do-file is writing it', () => {
    expect(project([...CHAIN, 'a.do running ?'], { touched: ['table'] }).states.table).toBe('current');
  });

  it('keeps the links of a do-file that failed before it read anything', () => {
    const { order } = project([...CHAIN, 'a.do blocked ?', 'z.do failed']);
    expect(order).toEqual([['z.do'], ['m.do'], ['a.do']]);
  });

  it('says when an output is gone, or left from an earlier run', () => {
    expect(project(CHAIN, { absent: ['table'] }).states.table).toBe('gone');
    expect(project([...CHAIN, 'a.do <panel']).reason('table')).toMatch(/the latest did not write it/);
  });

  it('is not made stale by rewriting its own input, or by sharing a scratch file', () => {
    expect(project(['a.do <x >x', 'a.do <x >x']).states).toEqual({ 'a.do': 'current', x: 'current' });
    expect(project(['a.do >tmp <tmp', 'b.do >tmp <tmp']).order).toEqual([]);
  });

  it('orders do-files that change one file in place as a chain', () => {
    const { order } = project(['c.do >x', 'b.do <x >x', 'a.do <x >x', '0.do <x >table'], { edited: ['c.do'] });
    expect(order).toEqual([['c.do'], ['b.do'], ['a.do'], ['0.do']]);
  });

  it('names a cycle', () => {
    const { states, order } = project(['b.do <x >y', 'a.do <y >x', 'c.do <y >table']);
    expect(states).toMatchObject({ 'a.do': 'stale', 'b.do': 'stale', 'c.do': 'stale' });
    expect(order).toEqual([['b.do', 'a.do'], ['c.do']]);
  });

  it('counts a run inside a master do-file as a run', () => {
    const runs = ['z.do failed <raw', 'm.do <clean >table', 'main.do <z.do <raw >clean <m.do <clean >table <new.do'];
    expect(project(runs, { edited: ['z.do'], others: ['new.do'] }).states).toMatchObject({
      'z.do': 'current',
      'm.do': 'current',
      'new.do': 'current',
    });
    const { states, order } = project(runs, { touched: ['m.do'] });
    expect(states).toMatchObject({ 'm.do': 'edited', 'main.do': 'stale', table: 'stale' });
    expect(order).toEqual([['main.do']]);
  });

  it('does not ask for a do-file from elsewhere that was only ever blocked', () => {
    expect(project(['/elsewhere/a.do blocked', '/elsewhere/b.do failed >x']).order).toEqual([['/elsewhere/b.do']]);
  });

  it('lists every do-file that is due once, whatever the links', () => {
    const word = fc.tuple(fc.constantFrom('<', '>'), fc.constantFrom('w', 'x', 'y', 'z')).map((pair) => pair.join(''));
    const run = fc
      .tuple(fc.constantFrom('a.do', 'b.do', 'c.do', 'd.do'), fc.constantFrom('ok', 'failed'), fc.array(word))
      .map((parts) => parts.flat().join(' '));
    const holds = (runs: string[]) => {
      const { states, order } = project(runs);
      const due = Object.keys(states).filter((path) => path.endsWith('.do') && states[path] !== 'current');
      expect(order.flat().sort()).toEqual(due.sort());
    };
    fc.assert(fc.property(fc.array(run), holds), { seed: 1 });
  });
});
