import { posix, win32 } from 'node:path';
import type { Files, Timeline } from './timeline.ts';

/** The project as a do-file sees it. Nothing outside it is ever written, whatever the do-file says. */
export class Folder {
  readonly #files: Files;
  readonly #timeline: Timeline;
  readonly #project: string;
  /** Writes wait in the timeline, and a later command must see them already. */
  readonly #written = new Map<string, string>();
  #current: string;

  constructor(files: Files, timeline: Timeline, project: string) {
    this.#files = files;
    this.#timeline = timeline;
    this.#project = posix.join(project, '/');
    this.#current = project;
  }

  changeTo(folder: string): string {
    this.#current = this.resolve(folder);
    return this.#current;
  }

  resolve(file: string, defaultExtension = ''): string {
    const path = withExtension(file, defaultExtension).replaceAll('\\', '/');
    return posix.join(win32.isAbsolute(path) ? '' : this.#current, path);
  }

  holds(path: string): boolean {
    return path.startsWith(this.#project);
  }

  read(file: string, defaultExtension = ''): string | undefined {
    const path = this.resolve(file, defaultExtension);
    return this.#written.get(path) ?? this.#files.read(path);
  }

  write(file: string, text: string): void {
    const path = this.resolve(file);
    this.#written.set(path, text);
    if (this.holds(path)) this.#timeline.push((now) => this.#files.replace(path, text, now));
  }
}

export function withExtension(file: string, extension: string): string {
  return posix.extname(file) ? file : file + extension;
}
