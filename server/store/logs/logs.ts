import { isDeepStrictEqual } from 'node:util';
import { SECOND } from '../../../shared/base/time.ts';
import { dependsOnLog } from '../../../shared/model/outcome.ts';
import { hasEnded, isStataDo, type Run, ranSha256, tookSnapshot } from '../../../shared/model/run.ts';
import type { LogFormat } from '../../../shared/model/vocabulary.ts';
import { type LogVerdict, VERDICTS, verdictOf } from '../../../shared/stata/log-verdict.ts';
import type { Folder, Reading } from '../../system/folder.ts';
import type { RunList } from '../run-list.ts';
import type { StoredRun } from '../run-table.ts';
import { settle } from '../run-table.ts';
import { DefaultNamedLogs } from './default-named-logs.ts';
import { type LogEnds, readLogEnds } from './log-ends.ts';

/** File times come from a coarser clock than the ledger's. */
const FILE_CLOCK_LAG = SECOND / 20;
const ABSENT = 0;
const REFUSED = -1;

/** What looking for a run's log found. */
export interface LogFinding {
  readonly verdict: LogVerdict;
  readonly name: string | null;
  /** Set when the log is the run's own. */
  readonly ends?: LogEnds;
  /** The run whose output it holds instead. */
  readonly holder?: Run | null;
}

/** What a bundle says a run's log showed, when the log itself was left out. */
export type ExportedVerdict = (run: Run) => LogVerdict | null;

/** Finds each run's log, by file name under this root, and reads its outcome from it. */
export class Logs {
  readonly #folder: Folder;
  readonly #folderName: string;
  readonly #list: RunList;
  readonly #exported: ExportedVerdict;
  readonly #defaultNamed: DefaultNamedLogs;
  /** Agents often give every run the same log name. */
  #lastRead: { name: string; stamp: number; reading: Reading<LogEnds> } | null = null;

  constructor(folder: Folder, folderName: string, list: RunList, exported: ExportedVerdict) {
    this.#folder = folder;
    this.#folderName = folderName;
    this.#list = list;
    this.#exported = exported;
    this.#defaultNamed = new DefaultNamedLogs(folder, folderName);
  }

  /** Where a log of this name lies under the root. */
  fileOf(name: string, form: LogFormat = 'text'): string {
    return `${this.#folderName}/${name}.${form === 'text' ? 'log' : 'smcl'}`;
  }

  /** The runs that took a snapshot under this log name, oldest first. */
  claimants(name: string): readonly Run[] {
    return this.#list.claims.claimants(name);
  }

  /** Brings the run's outcome up to date with its log. Returns whether the log had to be looked for. */
  resolve(run: StoredRun): boolean {
    if (!dependsOnLog(run)) return false;
    const stamp = run.logName === null ? ABSENT : this.#stampOf(run.logName);
    if (run.log !== null && run.logName !== null && stamp === run.logStamp) return false;
    const { verdict } = this.find(run, stamp);
    if (!isDeepStrictEqual(verdict, run.log)) run.log = verdict;
    run.logStamp = stamp;
    settle(run);
    return true;
  }

  find(run: Run, stamp?: number): LogFinding {
    const finding = this.#findOnDisk(run, stamp);
    const exported = finding.ends ? null : this.#exported(run);
    return exported && exported !== finding.verdict ? { verdict: exported, name: finding.name } : finding;
  }

  #findOnDisk(run: Run, stamp: number | undefined): LogFinding {
    const name = run.logName;
    if (!isStataDo(run) || !(tookSnapshot(run) || run.hasLogArtifact))
      return { verdict: VERDICTS.unidentified, name: null };
    if (name === null) return this.#identify(run);

    const reading = this.#read(name, stamp);
    if (reading.state !== 'read') return { verdict: reading, name };
    const ends = reading.value;
    const { claims } = this.#list;
    const holder = claims.owner(name, ends.reading?.hashes ?? []);
    if (holder !== run) {
      const keptOlder = !run.replacesLog && (holder === null || holder.startedAt <= run.startedAt);
      // Until Stata opens the log, the name still leads to the output of an earlier run.
      if (run.status === 'running' && holder === null) return { verdict: VERDICTS.missing, name };
      return { verdict: keptOlder ? VERDICTS.not_replaced : VERDICTS.overwritten, name, holder };
    }
    const predatesRun = ends.modifiedAt < run.startedAt - FILE_CLOCK_LAG;
    if (!hasEnded(run) && predatesRun && claims.claimants(name)[0] !== run) return { verdict: VERDICTS.missing, name };
    return own(name, ends);
  }

  /** With several candidates it chooses none: a wrong log is worse than no log. */
  #identify(run: Run): LogFinding {
    const { claims } = this.#list;
    const unclaimed = this.#defaultNamed.namedDuring(run).filter((name) => claims.claimants(name).length === 0);
    const [only, ...others] = unclaimed.flatMap((name) => {
      const reading = this.#read(name);
      const hashes = reading.state === 'read' ? reading.value.reading?.hashes : undefined;
      return reading.state === 'read' && hashes?.length === 1 && hashes[0] === ranSha256(run)
        ? own(name, reading.value)
        : [];
    });
    if (!only?.name) return { verdict: VERDICTS.unidentified, name: null };
    return others.length > 0 || claims.hasRival(run, only.name) ? { verdict: VERDICTS.ambiguous, name: null } : only;
  }

  #read(name: string, stamp: number = this.#stampOf(name)): Reading<LogEnds> {
    if (stamp === ABSENT) return VERDICTS.missing as Reading<LogEnds>;
    if (this.#lastRead?.name !== name || this.#lastRead.stamp !== stamp) {
      this.#lastRead = { name, stamp, reading: this.#folder.open(this.fileOf(name), readLogEnds) };
    }
    return this.#lastRead.reading;
  }

  #stampOf(name: string): number {
    const look = this.#folder.look(this.fileOf(name));
    if (look.state !== 'read') return look.state === 'missing' ? ABSENT : REFUSED;
    return look.value.ctimeMs + look.value.mtimeMs + look.value.size / 7;
  }
}

function own(name: string, ends: LogEnds): LogFinding {
  const verdict = ends.size === 0 ? VERDICTS.empty : ends.reading ? verdictOf(ends.reading) : VERDICTS.binary;
  return { verdict, name, ends };
}
