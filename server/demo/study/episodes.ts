import type { Random } from '../random.ts';
import type { Call, StataRun } from '../writer/calls.ts';
import { applyEdit, type Draft, type Mistake } from './script.ts';

const DATA_FILES = ['data/clean/panel.dta', 'data/clean/qcew.dta', 'data/raw/qcew_restaurants.csv'];
const HELP_TOPICS = ['reghdfe', 'esttab', 'merge', 'coefplot', 'xtset', 'bootstrap'];

/** A few calls in a row that an agent makes to get one do-file to run. */
type Episode = (draft: Draft, random: Random) => Call[];

export function success({ file, code, typicalSeconds }: Draft, random: Random): StataRun & { kind: 'ok' } {
  return { kind: 'ok', file, code, durationMs: typicalSeconds * random.between(750, 1300) };
}

export function failure({ file, code, typicalSeconds }: Draft, { edit, rc, message }: Mistake, random: Random): Call {
  const durationMs = typicalSeconds * random.between(150, 600);
  return { kind: 'stata_error', file, code: applyEdit(code, edit), stopsAt: edit[1], rc, message, durationMs };
}

function afterHeader({ code }: Draft, lines: string): string {
  return applyEdit(code, ['version 18\n', `version 18\n${lines}\n`]);
}

const justRun: Episode = (draft, random) => [success(draft, random)];

const runAndRead: Episode = (draft, random) => [success(draft, random), { kind: 'read_log' }];

const inspectAndRun: Episode = (draft, random) => [
  { kind: 'data_info', file: random.pick(DATA_FILES) },
  success(draft, random),
];

const failAndFix: Episode = (draft, random) => {
  const mistake = random.pick(draft.mistakes);
  const research: Call =
    mistake.rc === 198
      ? { kind: 'help', command: random.pick(HELP_TOPICS) }
      : { kind: 'data_info', file: DATA_FILES[0] };
  return [failure(draft, mistake, random), { kind: 'read_log' }, research, success(draft, random)];
};

const failRepeatedly: Episode = (draft, random) => [
  ...draft.mistakes.flatMap((mistake): Call[] => [failure(draft, mistake, random), { kind: 'read_log' }]),
  success(draft, random),
];

export const installPackages: Episode = (draft, random) => [
  {
    kind: 'blocked',
    risk: 'package_management',
    file: draft.file,
    code: afterHeader(draft, 'ssc install estout, replace\ncapture ssc install reghdfe'),
  },
  success(draft, random),
];

const shellOut: Episode = (draft, random) => [
  { kind: 'blocked', file: draft.file, code: afterHeader(draft, 'shell mkdir -p output') },
  {
    kind: 'ok',
    file: draft.file,
    code: afterHeader(draft, 'capture mkdir "output"'),
    durationMs: success(draft, random).durationMs,
  },
];

const EVERYDAY = [
  ...Array<Episode>(5).fill(justRun),
  ...Array<Episode>(5).fill(runAndRead),
  ...Array<Episode>(4).fill(inspectAndRun),
  ...Array<Episode>(4).fill(failAndFix),
];
const OCCASIONAL = [failRepeatedly, installPackages, shellOut];

export function anyEpisode(draft: Draft, random: Random, oddsOfTrouble: number): Call[] {
  return random.pick(random.chance(oddsOfTrouble) ? OCCASIONAL : EVERYDAY)(draft, random);
}
