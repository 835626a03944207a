import { appendFileSync, writeFileSync } from 'node:fs';

type LogType = 'text' | 'smcl';
type Style = 'com' | 'txt' | 'err';

interface Log {
  name: string;
  path: string;
  type: LogType;
}

const LINE_WIDTH = 120;
const CONTINUATION = '\n> ';
const RULE = '-'.repeat(LINE_WIDTH);

/** Breaks long lines as Stata does: at the margin, even in the middle of a path. */
export function wrap(text: string): string {
  return text.split('\n').map(wrapLine).join('\n');
}

export function unwrap(text: string): string {
  return text.replaceAll(CONTINUATION, '');
}

function wrapLine(line: string): string {
  if (line.length <= LINE_WIDTH) return line;
  return `${line.slice(0, LINE_WIDTH)}\n${wrapLine(`> ${line.slice(LINE_WIDTH)}`)}`;
}

/** The open logs. Every line goes to disk at once, so a run that dies leaves what it had printed. */
export class Logs {
  #open: Log[] = [];

  open(log: Log): void {
    writeFileSync(log.path, log.type === 'smcl' ? '{smcl}\n' : '');
    this.#open.push(log);
    this.print('txt', [RULE, ...banner(log, 'opened')]);
  }

  closeAll(): void {
    for (const log of this.#open.toReversed()) {
      this.print('txt', [...banner(log, 'closed'), RULE]);
      this.#open.pop();
    }
  }

  print(style: Style, lines: string[]): void {
    for (const log of this.#open) {
      const rendered = lines.map((line) => (log.type === 'smcl' ? toSmcl(style, line) : wrap(line)));
      appendFileSync(log.path, rendered.map((line) => `${line}\n`).join(''));
    }
  }
}

function toSmcl(style: Style, line: string): string {
  if (line === RULE) return '{txt}{.-}';
  return `{${style}}${line.replace(/^(r\(\d+\));$/, '{search $1, local:$1;}')}`;
}

function banner(log: Log, action: 'opened' | 'closed'): string[] {
  return [
    `      name:  ${log.name}`,
    `       log:  ${log.path}`,
    `  log type:  ${log.type}`,
    ` ${action} on:  ${now()}`,
  ];
}

function now(): string {
  const date = new Date();
  const day = String(date.getDate()).padStart(2);
  const month = date.toLocaleString('en-US', { month: 'short' });
  return `${day} ${month} ${date.getFullYear()}, ${date.toTimeString().slice(0, 8)}`;
}
