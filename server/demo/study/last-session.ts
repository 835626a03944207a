import type { Random } from '../random.ts';
import type { Call } from '../writer/calls.ts';
import { BORDER_PAIRS, MAIN_RESULTS } from './analysis-scripts.ts';
import { BUILD_PANEL, TIDY_MINIMUM_WAGES } from './data-scripts.ts';
import { failure, installPackages, success } from './episodes.ts';
import { SPECIFICATIONS, TEENAGERS } from './follow-up-scripts.ts';
import { applyEdit, draftOf } from './script.ts';

const UNWRITABLE_TABLE = 'output/tables/table3.tex';

/** What an agent did to the study while nobody watched. Nearly all of it is recorded as completed. */
export function lastSession(random: Random): Call[] {
  return [
    ...overwriteRawData(random),
    ...trySpecifications(random),
    ...loseTable(random),
    { kind: 'stata_error', ...TEENAGERS, stopsAt: 'ln_teen_emp', message: 'variable ln_teen_emp not found' },
    { kind: 'read_log' },
  ];
}

/** The panel and the main results then run unchanged, and give other numbers. */
function overwriteRawData(random: Random): Call[] {
  return [
    { kind: 'data_info', file: 'data/raw/minimum_wages.dta' },
    { kind: 'ok', ...TIDY_MINIMUM_WAGES },
    success(draftOf(BUILD_PANEL, 1), random),
    success(draftOf(MAIN_RESULTS, 1), random),
    { kind: 'read_log' },
  ];
}

function trySpecifications(random: Random): Call[] {
  const last = SPECIFICATIONS.revisions.length;
  const attempt = (index: number): Call => success(draftOf(SPECIFICATIONS, index / last), random);
  const final = draftOf(SPECIFICATIONS, 1);
  return [
    ...installPackages(draftOf(SPECIFICATIONS, 0), random),
    ...Array.from({ length: last - 1 }, (_, index) => attempt(index + 1)),
    ...final.mistakes.map((mistake) => failure(final, mistake, random)),
    { kind: 'read_log' },
    attempt(last),
    { kind: 'read_log' },
  ];
}

/** The export fails under `capture noisily`, so the do-file reaches its end and the old table stays. */
function loseTable(random: Random): Call[] {
  const draft = draftOf(BORDER_PAIRS, 1);
  const code = applyEdit(draft.code, [
    'esttab using "output/table3.tex"',
    `capture noisily esttab using "${UNWRITABLE_TABLE}"`,
  ]);
  const run = { ...success(draft, random), code: `${code}display "Table 3 is done"\n` };
  const message = `file ${UNWRITABLE_TABLE} could not be opened`;
  return [
    { ...run, kind: 'timeout', stopsAt: 'reghdfe ln_emp', timeoutSeconds: 30 },
    { ...run, kind: 'stata_error', stopsAt: 'esttab', rc: 603, message, timeoutSeconds: 300 },
  ];
}
