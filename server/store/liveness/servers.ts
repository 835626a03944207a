import { HOUR, SECOND } from '../../../shared/base/time.ts';
import type { Location } from '../../../shared/model/format.ts';
import type { Run } from '../../../shared/model/run.ts';
import { isOnSharedDisk, type LiveProcess, liveProcess } from '../../system/processes.ts';
import type { RecordedFolders } from '../location/recorded-folders.ts';
import type { Connections } from './connections.ts';

/** `elsewhere`: it is not on this machine, but the disk is one that others share. */
export type ServerState = 'alive' | 'dead' | 'elsewhere' | 'unknown';

/** Some systems give a process's start only to the second. */
const START_TOLERANCE = 2 * SECOND;
/** An agent connects as soon as it has launched its server. */
const CONNECTS_WITHIN = HOUR;

/** What has become of the server process that was handling a call. */
export class Servers {
  readonly #location: Location;
  readonly #folders: RecordedFolders;
  readonly #connections: Connections;
  /** Many calls may name one process, which is asked about once in a round. */
  readonly #answers = new Map<number, LiveProcess | null>();
  #isShared: boolean | undefined;

  constructor(location: Location, folders: RecordedFolders, connections: Connections) {
    this.#location = location;
    this.#folders = folders;
    this.#connections = connections;
  }

  beginRound(): void {
    this.#answers.clear();
  }

  stateOf(run: Run, before: ServerState): ServerState {
    // A process id in evidence that was copied from another place means nothing here.
    if (this.#location.isBundle || this.#folders.isLatestElsewhere) return 'unknown';
    this.#isShared ??= isOnSharedDisk(this.#location.root);
    const id = run.processId;
    // Its start is not asked again, since the clock may have been set meanwhile.
    if (id !== null && before === 'alive') return this.#process(id) ? 'alive' : 'dead';
    if (id !== null && this.#isServing(id, run)) return 'alive';

    if (before === 'dead') return before;
    if (this.#isShared) return 'elsewhere';
    return id !== null || this.#haveAllDied(run) ? 'dead' : 'unknown';
  }

  /** A process that began after the call has only inherited the id. */
  #isServing(id: number, run: Run): boolean {
    const found = this.#process(id);
    if (found?.startedAt == null) return found !== null;
    return found.startedAt <= run.startedAt + START_TOLERANCE && !this.#isNamesake(id, found.startedAt);
  }

  /** On a shared disk the id may be that of another machine's server, and here of some much older process. */
  #isNamesake(id: number, startedAt: number): boolean {
    const connection = this.#isShared ? this.#connections.all.find(({ process_id }) => process_id === id) : undefined;
    return Date.parse(connection?.started_at ?? '') - startedAt > CONNECTS_WITHIN;
  }

  /**
   * A call names its server only once a step of it has ended, and some tools have no steps. It is then one of the
   * servers that had connected. A tool that has steps and wrote none is served by one that writes no debug records.
   */
  #haveAllDied(run: Run): boolean {
    const hasSteps = run.kind === 'do_file' || run.kind === 'data_file';
    if (run.standalone || (hasSteps && run.debug === null)) return false;
    const ids = this.#connections.all.flatMap(({ process_id, started_at }) =>
      process_id !== null && Date.parse(started_at ?? '') <= run.startedAt + START_TOLERANCE ? process_id : [],
    );
    return ids.length > 0 && ids.findLast((id) => this.#isServing(id, run)) === undefined;
  }

  #process(id: number): LiveProcess | null {
    const answers = this.#answers;
    if (!answers.has(id)) answers.set(id, liveProcess(id));
    return answers.get(id) ?? null;
  }
}
