import type { ReportSummary } from '../../shared/api/exports.ts';
import type { RunView } from '../../shared/api/run-view.ts';
import { groupBy } from '../../shared/base/collections.ts';
import { byPath, type FileState, kindOf } from '../../shared/model/file-states.ts';
import { isInput } from '../../shared/model/work-index.ts';
import type { FileUse, Setting } from '../../shared/stata/facts/work.ts';
import type { ReportedDoFile } from './do-files.ts';

export interface Program {
  readonly name: string;
  readonly run: RunView;
  /** Set when the do-file or its inputs have changed since. */
  readonly outdated: FileState | undefined;
}

export type Used = FileUse & { readonly program: Program };

interface Dataset {
  readonly path: string;
  readonly readings: readonly Used[];
  /** Set for a file that is no source, since a final run wrote it. */
  readonly madeBy: Program | undefined;
}

/** What a replication README asks for, as far as the final run of each do-file shows it. */
export interface Replication {
  /** In the order in which they started. */
  readonly programs: readonly Program[];
  readonly outputs: readonly Used[];
  readonly datasets: readonly Dataset[];
  readonly settings: readonly (Setting & { readonly program: Program })[];
}

export function replicationOf(doFiles: readonly ReportedDoFile[], outdated: ReportSummary['outdated']): Replication {
  const stateAfter = (run: RunView): FileState | undefined =>
    outdated.find(({ project, run_id }) => project === run.project && run_id === run.run_id)?.state;
  const programs = doFiles
    .flatMap(({ name, final }) => (final ? { name, run: final, outdated: stateAfter(final) } : []))
    .sort((a, b) => (a.run.started_at ?? '').localeCompare(b.run.started_at ?? ''));
  const uses = programs.flatMap((program) => program.run.work?.files.map((use) => ({ ...use, program })) ?? []);
  const outputs: Used[] = [];
  const datasets: Dataset[] = [];
  for (const ofFile of groupBy(uses, ({ program, path }) => `${program.run.project}\0${path}`).values()) {
    const { path } = ofFile[0] as Used;
    const writes = ofFile.filter(({ access }) => access === 'write');
    const firstWriteBy = (program: Program | undefined): Used | undefined =>
      writes.find((use) => use.program === program);
    const readings = ofFile.filter((use) => use.access === 'read' && isInput(use, firstWriteBy(use.program)));
    const kind = kindOf(path, ofFile.length > writes.length);
    // A table that is appended to begins at its first write.
    const write = firstWriteBy(writes.at(-1)?.program);
    if (write && (kind === 'table' || kind === 'figure')) outputs.push(write);
    if (readings.length === 0 || kind === 'do_file') continue;
    const maker = writes.findLast(({ program }) => !readings.some((reading) => reading.program === program));
    datasets.push({ path, readings, madeBy: maker?.program });
  }
  return {
    programs,
    outputs: outputs.sort((a, b) => byPath(a.path, b.path)),
    datasets: datasets.sort((a, b) => Number(Boolean(a.madeBy)) - Number(Boolean(b.madeBy)) || byPath(a.path, b.path)),
    settings: programs.flatMap(
      (program) => program.run.work?.settings.map((setting) => ({ ...setting, program })) ?? [],
    ),
  };
}
