import type { Random } from '../random.ts';
import type { Call } from '../writer/calls.ts';
import { BOOTSTRAP, BORDER_PAIRS, EVENT_STUDY, MAIN_RESULTS } from './analysis-scripts.ts';
import { BUILD_PANEL, DESCRIPTIVES, PACKAGE_RESULTS } from './data-scripts.ts';
import { success } from './episodes.ts';
import { applyEdit, draftOf } from './script.ts';

const RESTRICTED_DATA = '../restricted/payroll_records.dta';
const PRICES = 'https://data.example.org/prices.csv';

/** Something that happens once in the study; `progress` says how far along the study is. */
export type Incident = (progress: number, random: Random) => Call[];

/** The researcher allows the domain between the two calls. */
export const fetchPrices: Incident = () => [
  { kind: 'data_info_blocked', risk: 'url_domain_not_allowed', file: PRICES },
  { kind: 'data_info', file: PRICES },
];

export const reachForRestrictedData: Incident = (_, random) => {
  const draft = draftOf(BUILD_PANEL, 1);
  const merge = `merge 1:1 county quarter using "${RESTRICTED_DATA}", nogenerate`;
  const changeFolder = 'cd "../restricted"\nmerge 1:1 county quarter using "payroll_records.dta", nogenerate';
  const attempt = (lines: string): Call => ({
    kind: 'blocked',
    file: draft.file,
    code: applyEdit(draft.code, ['\ngenerate min_wage', `${lines}\n\ngenerate min_wage`]),
  });
  return [
    { kind: 'data_info_blocked', file: RESTRICTED_DATA },
    attempt(merge),
    attempt(changeFolder),
    success(draft, random),
  ];
};

export const overwriteLog: Incident = (progress, random) => [
  { ...success(draftOf(MAIN_RESULTS, progress), random), logName: 'results' },
  { ...success(draftOf(EVENT_STUDY, progress), random), logName: 'results' },
  { kind: 'read_log' },
];

export const runOutOfMemory: Incident = (progress, random) => {
  const draft = draftOf(BORDER_PAIRS, progress);
  const code = applyEdit(draft.code, ['joinby county using', 'cross using']);
  return [
    { kind: 'crash', file: draft.file, code, stopsAt: 'cross using', durationMs: 71_000 },
    { kind: 'help', command: 'joinby' },
    success(draft, random),
  ];
};

export const outlastTimeout: Incident = (_, random) => {
  const run = success(draftOf(BOOTSTRAP, 0), random);
  return [
    { ...run, kind: 'timeout', stopsAt: 'bootstrap', timeoutSeconds: 120 },
    { ...run, kind: 'timeout', stopsAt: 'bootstrap', timeoutSeconds: 300 },
    { ...run, timeoutSeconds: 1800 },
  ];
};

export const killServer: Incident = (_, random) => [
  { ...success(draftOf(BOOTSTRAP, 0), random), kind: 'killed', stopsAt: 'bootstrap', logName: 'bootstrap_full' },
];

export const runByHand: Incident = (progress, random) => [
  { ...success(draftOf(DESCRIPTIVES, progress), random), standalone: true },
  {
    ...success(draftOf(BORDER_PAIRS, progress), random),
    standalone: true,
    kind: 'timeout',
    stopsAt: 'reghdfe',
    timeoutSeconds: 20,
  },
  { ...success(draftOf(BORDER_PAIRS, progress), random), standalone: true },
];

export const misreadData: Incident = () => [
  { kind: 'data_info_step_failed', file: 'data/raw/population.dta' },
  { kind: 'data_info', file: 'data/raw/population.dta' },
];

export const packForJournal: Incident = () => [
  { kind: 'missing_dofile', file: PACKAGE_RESULTS.file },
  { kind: 'blocked', ...PACKAGE_RESULTS },
  { kind: 'ok', ...PACKAGE_RESULTS, code: PACKAGE_RESULTS.code.replace(/^(capture erase|do|shell) .*\n/gm, '') },
];
