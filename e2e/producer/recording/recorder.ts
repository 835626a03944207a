import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseJsonLine } from '../../../shared/base/json-line.ts';

interface LedgerLine {
  run_id: string;
  tool: string;
  /** Absent from security decisions. */
  event?: string;
  source_reference?: string;
}

interface RecordedRun {
  run_id: string;
  scenario: string;
  tool: string;
  status: string;
  truth: string;
}

/** Pairs what each scenario really did with what the producer wrote down about it. */
export class Recorder {
  readonly #projectDir: string;
  readonly #played = new Map<string, { scenario: string; truth: string }>();

  constructor(projectDir: string) {
    this.#projectDir = projectDir;
  }

  /** The scenario's run is the first that `action` starts, so an action may play another scenario meanwhile. */
  async play(scenario: string, truth: string, action: () => Promise<unknown>): Promise<void> {
    console.log(scenario);
    const earlier = new Set((await readLedgers(this.#projectDir)).map((line) => line.run_id));
    await action();
    const started = (await readLedgers(this.#projectDir)).find((line) => !earlier.has(line.run_id));
    if (started === undefined) throw new Error(`Scenario ${scenario} left no run in the ledgers`);
    this.#played.set(started.run_id, { scenario, truth });
  }

  async runs(): Promise<RecordedRun[]> {
    const lifecycle = (await readLedgers(this.#projectDir)).filter((line) => line.event !== undefined);
    const endings = lifecycle.filter((line) => line.event !== 'started');
    return lifecycle
      .filter((line) => line.event === 'started')
      .map(({ run_id, tool }) => {
        const played = this.#played.get(run_id);
        if (played === undefined) throw new Error(`Run ${run_id} belongs to no scenario`);
        const status = endings.find((line) => line.run_id === run_id)?.event ?? 'incomplete';
        return { run_id, scenario: played.scenario, tool, status, truth: played.truth };
      });
  }
}

/** Oldest run first. Independent of the dashboard's own reader, which the recording is there to check. */
export async function readLedgers(projectDir: string): Promise<LedgerLine[]> {
  const auditDir = join(projectDir, '.statamcp', 'audit');
  const names = existsSync(auditDir) ? await readdir(auditDir) : [];
  const ledgers = await Promise.all(names.map((name) => readFile(join(auditDir, name), 'utf8')));
  return ledgers
    .flatMap((ledger) => ledger.trimEnd().split('\n'))
    .map((line) => parseJsonLine(line) as LedgerLine)
    .sort((a, b) => a.run_id.localeCompare(b.run_id));
}
