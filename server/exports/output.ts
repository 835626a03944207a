import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, lstatSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { isOneOf } from '../../shared/base/collections.ts';
import { Refusal } from '../../shared/messages/refusal.ts';
import type { Location } from '../../shared/model/format.ts';
import { evidencePath, isUnderUsualRoot } from '../store/store.ts';
import { isInside } from '../system/folder.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'] as const;
/** On Windows a virus scanner or a sync client holds a new file for a moment, and the rename is refused meanwhile. */
const HELD_UP = ['EPERM', 'EBUSY', 'EACCES'];
const RENAME_PAUSES_MS = [10, 50, 100, 250, 500, 1000, 2000];

export type Content = Iterable<string | Buffer> | AsyncIterable<string | Buffer>;

/** A file to be written. It is checked when it is made, so that a refusal comes before any long work. */
export class Output {
  readonly path: string;
  readonly #force: boolean;

  constructor(given: string, evidence: readonly Location[], force: boolean) {
    const folder = dirname(resolve(given));
    if (!existsSync(folder)) throw new Refusal('usage', `The folder ${folder} does not exist. Create it first.`);
    this.path = join(realpathSync.native(folder), basename(given));
    this.#force = force;
    if (isUnderUsualRoot(this.path) || evidence.some((location) => isEvidence(location, this.path))) {
      throw new Refusal(
        'usage',
        `${given} would lie among the evidence, where nothing is ever written. Choose another place.`,
      );
    }
    this.#checkVacant();
  }

  /** Writes beside the file and renames, so that it appears whole or not at all. Only its owner can read it. */
  async write(content: Content): Promise<void> {
    const draft = join(dirname(this.path), `.${randomUUID()}.tmp`);
    const discard = (): void => rmSync(draft, { force: true });
    const abandon = (signal: NodeJS.Signals): void => {
      discard();
      // Windows can raise few signals on itself.
      process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal);
    };
    for (const signal of SIGNALS) process.once(signal, abandon);
    const file = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
    const closed = new Promise<void>((done) => file.once('close', done));
    try {
      await pipeline(content, file);
      await this.#moveIntoPlace(draft, RENAME_PAUSES_MS);
    } catch (error) {
      const { syscall, code } = error as NodeJS.ErrnoException;
      // The system's own message would name the draft, which the user never asked for.
      throw syscall ? new Refusal('absent', `${this.path} could not be written: the system answered ${code}.`) : error;
    } finally {
      await closed;
      discard();
      for (const signal of SIGNALS) process.off(signal, abandon);
    }
  }

  async #moveIntoPlace(draft: string, [pause, ...laterPauses]: readonly number[]): Promise<void> {
    this.#checkVacant();
    try {
      renameSync(draft, this.path);
    } catch (error) {
      if (pause === undefined || !isOneOf(HELD_UP, (error as NodeJS.ErrnoException).code)) throw error;
      await setTimeout(pause);
      await this.#moveIntoPlace(draft, laterPauses);
    }
  }

  #checkVacant(): void {
    const existing = lstatSync(this.path, { throwIfNoEntry: false });
    if (existing && !existing.isFile() && !existing.isSymbolicLink())
      throw new Refusal('usage', `${this.path} is not a file. Name a file to write.`);
    if (existing && !this.#force) throw new Refusal('usage', `${this.path} already exists. Add --force to replace it.`);
  }
}

function isEvidence(location: Location, path: string): boolean {
  if (!existsSync(location.root)) return false;
  const root = realpathSync.native(location.root);
  // Evidence that is one file may lie in any folder, so only it and its rotations count.
  return location.file === null || location.isBundle
    ? isInside(root, path)
    : path.startsWith(evidencePath({ ...location, root }));
}
