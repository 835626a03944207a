import { type Files, StataError, type Timeline } from './timeline.ts';

export type Style = 'com' | 'txt' | 'err';
export type Lines = string[] | ((now: Date) => string[]);

interface Log {
  name: string;
  path: string;
  type: 'text' | 'smcl';
  /** False for a log that lies where the stand-in may not write. */
  isKept: boolean;
}

export const UNNAMED = '<unnamed>';

const LINE_WIDTH = 120;
const RULE = '-'.repeat(LINE_WIDTH);
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** The open logs. Each gets every line, so a log shows the opening and closing of the others. */
export class Logs {
  readonly #files: Files;
  readonly #timeline: Timeline;
  #open: Log[] = [];

  constructor(files: Files, timeline: Timeline) {
    this.#files = files;
    this.#timeline = timeline;
  }

  open(log: Log): void {
    if (this.#open.some(({ name }) => name === log.name)) throw new StataError(604, 'log file already open');
    if (log.isKept) this.#timeline.push(() => this.#files.replace(log.path, log.type === 'smcl' ? '{smcl}\n' : ''));
    this.#open.push(log);
    this.print('txt', (now) => [RULE, ...banner(log, 'opened', now)]);
  }

  close(name: string, isQuiet: boolean): void {
    const closing = this.#open.filter((log) => name === '_all' || log.name === name);
    if (closing.length === 0 && name !== '_all') throw new StataError(606, 'no log file open');
    for (const log of closing.reverse()) {
      if (!isQuiet) this.print('txt', (now) => [...banner(log, 'closed', now), RULE]);
      this.#open = this.#open.filter((other) => other !== log);
    }
  }

  print(style: Style, lines: Lines): void {
    const logs = this.#open.filter(({ isKept }) => isKept);
    this.#timeline.push((now) => {
      const printed = Array.isArray(lines) ? lines : lines(now);
      for (const { path, type } of logs) {
        this.#files.append(
          path,
          printed.map((line) => `${type === 'smcl' ? toSmcl(style, line) : wrap(line)}\n`).join(''),
        );
      }
    });
  }
}

/** Breaks a long line as Stata does: at the margin, even in the middle of a path. */
export function wrap(line: string): string {
  return line.length <= LINE_WIDTH ? line : `${line.slice(0, LINE_WIDTH)}\n${wrap(`> ${line.slice(LINE_WIDTH)}`)}`;
}

/** `HH:MM:SS`, in local time. */
export function clockTime(time: Date): string {
  return time.toTimeString().slice(0, 8);
}

function banner({ name, path, type }: Log, action: 'opened' | 'closed', time: Date): string[] {
  const day = `${String(time.getDate()).padStart(2)} ${MONTHS[time.getMonth()]} ${time.getFullYear()}`;
  return [
    `      name:  ${name}`,
    `       log:  ${/^[A-Z]:/.test(path) ? path.replaceAll('/', '\\') : path}`,
    `  log type:  ${type}`,
    ` ${action} on:  ${day}, ${clockTime(time)}`,
  ];
}

function toSmcl(style: Style, line: string): string {
  if (line === RULE) return '{txt}{.-}';
  const escaped = line.replace(/[{}]/g, (brace) => (brace === '{' ? '{c -(}' : '{c )-}'));
  return `{${style}}${escaped.replace(/^(r\(\d+\));/, '{search $1, local:$1;}')}`;
}
