import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';

const BACKUP_COUNT = 3;
const PRIVATE = { mode: 0o600 };

interface PendingWrite {
  replaces: boolean;
  parts: string[];
  rotateAtBytes?: number | undefined;
  modifiedAt?: Date | undefined;
}

/** Writes at once and in order, as the producers do, except inside `batch`. */
export class Disk {
  readonly #folders = new Set<string>();
  readonly #created = new Set<string>();
  readonly #pending = new Map<string, PendingWrite>();
  readonly #locate: (path: string) => string;
  readonly #lineEnd: string;
  #batching = false;

  /** `locate` gives the place on this machine of a path as the producer knows it. */
  constructor(locate = (path: string): string => path, lineEnd = '\n') {
    this.#locate = locate;
    this.#lineEnd = lineEnd;
  }

  append(path: string, lines: string, rotateAtBytes?: number): void {
    const text = this.#lineEnd === '\n' ? lines : lines.replaceAll('\n', this.#lineEnd);
    const pending = this.#pending.get(path);
    if (pending) pending.parts.push(text);
    else this.#queue(path, { replaces: false, parts: [text], rotateAtBytes });
  }

  replace(path: string, text: string, modifiedAt?: Date): void {
    this.#queue(path, { replaces: true, parts: [text], modifiedAt });
  }

  read(path: string): string | undefined {
    const pending = this.#pending.get(path);
    if (pending?.replaces) return pending.parts.join('');
    const file = this.#locate(path);
    return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, 'utf8') : undefined;
  }

  /** Returns false, and writes nothing, if the file is there already. */
  create(path: string, text: string): boolean {
    if (this.#created.has(path)) return false;
    this.#created.add(path);
    if (existsSync(this.#locate(path))) return false;
    this.replace(path, text);
    return true;
  }

  batch(work: () => void): void {
    this.#batching = true;
    try {
      work();
    } finally {
      this.#batching = false;
      for (const [path, write] of this.#pending) this.#commit(this.#locate(path), write);
      this.#pending.clear();
    }
  }

  #queue(path: string, write: PendingWrite): void {
    if (this.#batching) this.#pending.set(path, write);
    else this.#commit(this.#locate(path), write);
  }

  #commit(path: string, { replaces, parts, rotateAtBytes, modifiedAt }: PendingWrite): void {
    this.#ensureFolder(dirname(path));
    if (replaces) writeFileSync(path, parts.join(''));
    else if (rotateAtBytes === undefined) appendFileSync(path, parts.join(''), PRIVATE);
    else appendRotating(path, parts, rotateAtBytes);
    if (modifiedAt) utimesSync(path, modifiedAt, modifiedAt);
  }

  #ensureFolder(folder: string): void {
    if (this.#folders.has(folder)) return;
    mkdirSync(folder, { recursive: true });
    this.#folders.add(folder);
  }
}

function appendRotating(path: string, lines: string[], maxBytes: number): void {
  let size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  let unwritten = '';
  for (const line of lines) {
    const bytes = Buffer.byteLength(line);
    if (size > 0 && size + bytes > maxBytes) {
      appendFileSync(path, unwritten, PRIVATE);
      rotate(path);
      unwritten = '';
      size = 0;
    }
    unwritten += line;
    size += bytes;
  }
  appendFileSync(path, unwritten, PRIVATE);
}

function rotate(path: string): void {
  for (let backup = BACKUP_COUNT - 1; backup >= 1; backup--) {
    if (existsSync(`${path}.${backup}`)) renameSync(`${path}.${backup}`, `${path}.${backup + 1}`);
  }
  renameSync(path, `${path}.1`);
}
