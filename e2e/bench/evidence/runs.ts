import { Random } from '../../../server/demo/random.ts';
import { PIPELINE } from '../../../server/demo/study/history.ts';
import { applyEdit, type Draft, draftOf } from '../../../server/demo/study/script.ts';
import type { Call } from '../../../server/demo/writer/calls.ts';
import { ProjectWriter } from '../../../server/demo/writer/project-writer.ts';

const LAST_RUN_AT = Date.UTC(2026, 8, 30, 17);
const RUN_SPACING_MS = 20_000;
const RUNS_PER_CONNECTION = 2000;
/** Only the newest runs that reached Stata still have their text log. */
const MOST_LOGS = 50_000;
const FILES = 300;
const VERSIONS_PER_FILE = 5;
/** Just fills each debug file and its three backups. Older debug records would only be rotated away. */
const TRACED_RUNS = 13_500;

const CLIENTS = [
  { name: 'claude-code', version: '2.1.4' },
  { name: 'codex-mcp-client', version: '0.58.0' },
  { name: 'cursor-vscode', version: '1.0.0' },
];

const RUNS_PER_THOUSAND = {
  ok: 420,
  stata_error: 85,
  timeout: 10,
  crash: 5,
  missing_dofile: 10,
  blocked: 20,
  data_info: 140,
  data_info_step_failed: 5,
  data_info_blocked: 6,
  read_log: 220,
  read_log_blocked: 4,
  read_log_failed: 8,
  help: 65,
  failed_tool: 2,
} satisfies Partial<Record<Call['kind'], number>>;

type Kind = keyof typeof RUNS_PER_THOUSAND;

const KINDS = Object.entries(RUNS_PER_THOUSAND).flatMap(([kind, share]) => Array<Kind>(share).fill(kind as Kind));
const KINDS_WITH_LOGS: Kind[] = ['ok', 'stata_error', 'timeout', 'crash'];

/** Every tool and every ending, with short logs. */
export function generateRuns(projectDir: string, runs: number, seed: number): void {
  const writer = new ProjectWriter(projectDir, { seed });
  const random = new Random(`workload ${seed}`);
  const drafts = allDrafts();
  const kinds = Array.from({ length: runs }, () => random.pick(KINDS));
  const firstWithLog = firstRunWithLog(kinds);
  const startOf = (index: number): number => LAST_RUN_AT - (runs - index) * RUN_SPACING_MS;

  for (let first = 0; first < runs; first += RUNS_PER_CONNECTION) {
    writer.batch(() => {
      writer.connect({ client: random.pick(CLIENTS), pid: random.integer(2000, 90_000), at: startOf(first) - 1000 });
      for (const [offset, kind] of kinds.slice(first, first + RUNS_PER_CONNECTION).entries()) {
        const index = first + offset;
        const call = callOf(kind, random.pick(drafts), index >= firstWithLog, random);
        writer.write({ ...call, at: startOf(index) + random.integer(0, 4000), traced: index >= runs - TRACED_RUNS });
      }
    });
  }
}

function allDrafts(): Draft[] {
  const copies = Array.from({ length: FILES / PIPELINE.length }, (_, index) => index + 1);
  const versions = Array.from({ length: VERSIONS_PER_FILE }, (_, index) => index + 1);
  return copies.flatMap((copy) =>
    PIPELINE.flatMap((script) =>
      versions.map((version) => {
        const draft = draftOf(script, version / VERSIONS_PER_FILE);
        const code = `* Sample ${copy}, draft ${version}\n${draft.code}`;
        return { ...draft, file: draft.file.replace('code/', `s${copy}/`), code };
      }),
    ),
  );
}

function firstRunWithLog(kinds: Kind[]): number {
  const launches = kinds.flatMap((kind, index) => (KINDS_WITH_LOGS.includes(kind) ? [index] : []));
  return launches.at(-MOST_LOGS) ?? 0;
}

function callOf(kind: Kind, { file, code, mistakes, typicalSeconds }: Draft, keepLog: boolean, random: Random): Call {
  const launch = { file, code, keepLog, smcl: false, durationMs: typicalSeconds * random.between(50, 350) };
  switch (kind) {
    case 'ok':
    case 'crash':
      return { kind, ...launch };
    case 'timeout':
      return { kind, ...launch, timeoutSeconds: 15 };
    case 'stata_error': {
      const { edit, rc, message } = random.pick(mistakes);
      return { kind, ...launch, code: applyEdit(code, edit), stopsAt: edit[1], rc, message };
    }
    case 'blocked':
      return random.chance(0.5)
        ? { kind, file, code: `${code}shell ls output\n` }
        : { kind, file, code: `ssc install estout\n${code}`, risk: 'package_management' };
    default:
      return { kind };
  }
}
