import { getOrAdd } from '../../../shared/base/collections.ts';
import { leadingTime, SECOND } from '../../../shared/base/time.ts';
import type { Run } from '../../../shared/model/run.ts';
import type { Folder } from '../../system/folder.ts';
import { DEFAULT_LOG_NAME, namingSlots, namingTimeTest, slotOf } from './log-claims.ts';

/** Some file systems keep a folder's time only this exactly, so a listing taken sooner after a change may be behind. */
const TIME_GRAIN = 2 * SECOND;
const RELIST_EVERY = SECOND / 2;

/** The logs that are named after a time, for finding the log of a run that recorded no name. */
export class DefaultNamedLogs {
  readonly #folder: Folder;
  readonly #folderName: string;
  readonly #known = new Set<string>();
  readonly #bySlot = new Map<number, { name: string; time: number }[]>();
  #listed = '';

  constructor(folder: Folder, folderName: string) {
    this.#folderName = folderName;
    this.#folder = folder;
  }

  /** Logs whose name is a time at which the run could have named its own. Some may have been deleted since. */
  namedDuring(run: Run): string[] {
    this.#refresh();
    const isNamingTime = namingTimeTest(run);
    return namingSlots(run)
      .flatMap((slot) => this.#bySlot.get(slot)?.filter(({ time }) => isNamingTime(time)) ?? [])
      .map(({ name }) => name);
  }

  #refresh(): void {
    const [changedAt, now] = [this.#folder.stat(this.#folderName)?.mtimeMs ?? 0, Date.now()];
    const stamp = `${changedAt} ${Math.abs(now - changedAt) < TIME_GRAIN ? Math.floor(now / RELIST_EVERY) : ''}`;
    if (stamp === this.#listed) return;
    this.#listed = stamp;
    const listing = this.#folder.list(this.#folderName);
    for (const file of listing.state === 'read' ? listing.value : []) {
      if (!file.endsWith('.log') || this.#known.has(file)) continue;
      this.#known.add(file);
      const name = file.slice(0, -'.log'.length);
      const time = DEFAULT_LOG_NAME.test(name) ? leadingTime(name) : null;
      if (time !== null) getOrAdd(this.#bySlot, slotOf(time), () => []).push({ name, time });
    }
  }
}
