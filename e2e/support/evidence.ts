import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sha256 } from '../../server/system/sha256.ts';

/** A project recorded from the real stata-mcp. Tests that change it work on a copy. */
export const FIXTURE = join(import.meta.dirname, '..', 'fixtures', 'wage-study');

interface RecordedRun {
  readonly run_id: string;
  readonly scenario: string;
  readonly tool: string;
  readonly status: string;
}

export const RECORDED_RUNS: readonly RecordedRun[] = JSON.parse(readFileSync(join(FIXTURE, 'runs.json'), 'utf8'));

export function idOf(scenario: string): string {
  const run = RECORDED_RUNS.find((candidate) => candidate.scenario === scenario);
  if (!run) throw new Error(`The fixture has no scenario called ${scenario}`);
  return run.run_id;
}

/** Temporary folders for one test. */
export class Scratch {
  readonly path = realpathSync.native(mkdtempSync(join(tmpdir(), 'statamcp-test-')));

  /** Returns the project folder. */
  copyOfFixture(name = 'wage-study'): string {
    const project = join(this.path, name);
    cpSync(FIXTURE, project, { recursive: true });
    return project;
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** The name and hash of every file under a folder, to show that nothing in it changed. */
export function fingerprint(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files
    .map(({ parentPath, name }) => `${join(parentPath, name)} ${sha256(readFileSync(join(parentPath, name)))}`)
    .sort();
}
