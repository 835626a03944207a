import type { RunView } from '../../shared/api/run-view.ts';
import { runHref } from '../data/address.ts';
import type { RunRef } from '../data/queries.ts';
import type { SourceLinks } from '../work/Origin.tsx';

export function codeHref(run: RunRef, [first, last]: readonly [number, number]): string {
  return runHref(run, { tab: 'code', line: first === last ? first : `${first}-${last}` });
}

/** Reads what `codeHref` writes. */
export function linesIn(param: string): [first: number, last: number] | null {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(param) ?? [];
  return first === undefined ? null : [Number(first), Number(last)];
}

export function logHref(run: RunRef, offset: number): string {
  return runHref(run, { tab: 'log', at: offset });
}

export function sourceLinks(run: RunView): SourceLinks {
  return {
    code: (lines) => codeHref(run, lines),
    log: (offset) => (run.log?.seen_earlier ? null : logHref(run, offset)),
  };
}
