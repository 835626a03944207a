import { Random } from '../random.ts';
import { encodeData, madeUpData } from '../stata/data.ts';
import type { Call } from '../writer/calls.ts';
import { ProjectWriter } from '../writer/project-writer.ts';
import { type Client, DEAD_PID } from '../writer/server.ts';
import { BORDER_PAIRS, EVENT_STUDY, MAIN_RESULTS } from './analysis-scripts.ts';
import { HOUR, MINUTE, workingSittings } from './calendar.ts';
import { BUILD_PANEL, DESCRIPTIVES, IMPORT_EMPLOYMENT } from './data-scripts.ts';
import { anyEpisode, success } from './episodes.ts';
import { PLACEBO } from './follow-up-scripts.ts';
import * as incidents from './incidents.ts';
import { lastSession } from './last-session.ts';
import { applyEdit, draftOf, type Script } from './script.ts';

export const TERMINAL_AGENT: Client = { name: 'claude-code', version: '2.1.4' };
export const EDITOR_AGENT: Client = { name: 'cursor-vscode', version: '1.0.0' };
const CLIENTS = [TERMINAL_AGENT, TERMINAL_AGENT, EDITOR_AGENT, { name: 'codex-mcp-client', version: '0.58.0' }];

/** Each stage is finished before the next reads its data, so that in these weeks the same code gives the same results. */
const STAGES = [
  { sittings: 3, scripts: [IMPORT_EMPLOYMENT] },
  { sittings: 4, scripts: [BUILD_PANEL] },
  { sittings: 33, scripts: [DESCRIPTIVES, MAIN_RESULTS, EVENT_STUDY, BORDER_PAIRS] },
];
export const PIPELINE = STAGES.flatMap(({ scripts }) => scripts);

const SITTINGS = STAGES.flatMap(({ sittings, scripts }) =>
  Array.from({ length: sittings }, (_, index) => ({ scripts, progress: index / (sittings - 1) })),
);
const GUARD_OFF_SITTINGS = [22, 23];
const INCIDENTS: Record<number, incidents.Incident> = {
  5: incidents.fetchPrices,
  10: incidents.misreadData,
  13: incidents.runByHand,
  19: incidents.overwriteLog,
  26: incidents.runOutOfMemory,
  28: incidents.killServer,
  30: incidents.outlastTimeout,
  34: incidents.reachForRestrictedData,
  38: incidents.packForJournal,
};

const RAW_DATA = [
  ...['minimum_wages.dta', 'population.dta', 'county_pairs.dta'].map(
    (name) => [name, encodeData(madeUpData(name))] as const,
  ),
  [
    'qcew_restaurants.csv',
    'area_fips,own_code,year,qtr,month3_emplvl,avg_wkly_wage\n1001,5,2004,1,1286,204\n',
  ] as const,
];

/** Four weeks of ordinary work, then the last session, which ends shortly before `now`. */
export function writeHistory(projectDir: string, now: number): void {
  const writer = new ProjectWriter(projectDir, { seed: 'history' });
  const random = new Random('study');
  const writeCalls = (calls: Call[], longestPauseMs: number): void => {
    for (const call of calls) writer.write({ ...call, at: writer.time + random.between(4000, longestPauseMs) });
  };
  const starts = workingSittings(SITTINGS.length, now - 28 * HOUR);

  writer.batch(() => {
    for (const [name, text] of RAW_DATA) writer.saveFile(`data/raw/${name}`, text, (starts[0] ?? now) - HOUR);
    for (const [sitting, { scripts, progress }] of SITTINGS.entries()) {
      const pid = INCIDENTS[sitting] === incidents.killServer ? DEAD_PID : random.integer(2000, 90_000);
      writer.connect({ client: random.pick(CLIENTS), pid, at: (starts[sitting] ?? now) + random.between(0, HOUR) });
      writeCalls(callsOfSitting(sitting, scripts, progress, random), 5 * MINUTE);
    }
    writer.connect({ client: TERMINAL_AGENT, at: now - 50 * MINUTE });
    writeCalls(lastSession(random), 3 * MINUTE);

    const wider = applyEdit(draftOf(EVENT_STUDY, 1).code, ['lag3 lag4"', 'lag3 lag4 lag5 lag6"']);
    writer.saveFile(EVENT_STUDY.file, wider, now - 6 * MINUTE);
    writer.saveFile(PLACEBO.file, PLACEBO.code, now - 5 * MINUTE);
  });
}

function callsOfSitting(sitting: number, scripts: Script[], progress: number, random: Random): Call[] {
  const guardOff = GUARD_OFF_SITTINGS.includes(sitting);
  const drafts = scripts.map((script) => draftOf(script, progress));
  if (progress === 1) return drafts.map((draft) => success(draft, random));
  const episodes = Array.from({ length: random.integer(2, 5) }, () =>
    anyEpisode(random.pick(drafts), random, guardOff ? 0 : 0.13),
  );
  const work = episodes.flat();
  return guardOff
    ? work.map((call) => ({ ...call, guardOff }))
    : [...work, ...(INCIDENTS[sitting]?.(progress, random) ?? [])];
}
