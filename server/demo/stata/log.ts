import type { Disk } from '../writer/disk.ts';

const LINE_WIDTH = 120;
const RULE = '-'.repeat(LINE_WIDTH);
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
// The server's own commands reach Stata indented.
const SERVER_PROMPT = `.${' '.repeat(13)}`;

/** The text log of one run, and its SMCL twin if there is one. */
export class StataLog {
  readonly #disk: Disk;
  readonly #textPath: string;
  readonly #smclPath: string | undefined;

  constructor(disk: Disk, textPath: string, smclPath: string | undefined) {
    this.#disk = disk;
    this.#textPath = textPath;
    this.#smclPath = smclPath;
  }

  open(snapshotPath: string, time: Date): void {
    this.#disk.replace(this.#textPath, asText([RULE, ...banner('text', this.#textPath, 'opened', time), '']));
    if (this.#smclPath) {
      const header = [RULE, ...banner('smcl', this.#smclPath, 'opened', time), ''];
      const command = `${SERVER_PROMPT}log using "${this.#smclPath}", replace smcl name(smcl_log)`;
      this.#disk.append(this.#textPath, asText([command, ...header]));
      this.#disk.replace(this.#smclPath, `{smcl}\n${asSmcl(header)}`);
    }
    this.write([`${SERVER_PROMPT}do "${snapshotPath}"`, '']);
  }

  write(lines: string[]): void {
    this.#disk.append(this.#textPath, asText(lines));
    if (this.#smclPath) this.#disk.append(this.#smclPath, asSmcl(lines));
  }

  close(time: Date): void {
    this.write([`${SERVER_PROMPT}log close _all`]);
    if (this.#smclPath) this.write([...banner('smcl', this.#smclPath, 'closed', time), RULE]);
    this.#disk.append(this.#textPath, asText([...banner('text', this.#textPath, 'closed', time), RULE]));
  }
}

/** `YYYYMMDDHHMMSS`, in local time. */
export function defaultLogName(time: Date): string {
  return [time.getFullYear(), time.getMonth() + 1, time.getDate(), ...clock(time)].map(twoDigits).join('');
}

function banner(type: 'text' | 'smcl', path: string, action: 'opened' | 'closed', time: Date): string[] {
  const day = `${String(time.getDate()).padStart(2)} ${MONTHS[time.getMonth()]} ${time.getFullYear()}`;
  return [
    `      name:  ${type}_log`,
    `       log:  ${path}`,
    `  log type:  ${type}`,
    ` ${action} on:  ${day}, ${clock(time).map(twoDigits).join(':')}`,
  ];
}

function clock(time: Date): number[] {
  return [time.getHours(), time.getMinutes(), time.getSeconds()];
}

function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}

function asText(lines: string[]): string {
  return lines.map((line) => `${wrap(line)}\n`).join('');
}

function wrap(line: string): string {
  return line.length <= LINE_WIDTH ? line : `${line.slice(0, LINE_WIDTH)}\n${wrap(`> ${line.slice(LINE_WIDTH)}`)}`;
}

function asSmcl(lines: string[]): string {
  return lines.map((line) => `${smclLine(line)}\n`).join('');
}

function smclLine(line: string): string {
  if (line === RULE) return '{txt}{.-}';
  if (/^r\(\d+\);$/.test(line)) return `{txt}{search ${line.slice(0, -1)}, local:${line}}`;
  const escaped = line.replace(/[{}]/g, (brace) => (brace === '{' ? '{c -(}' : '{c )-}'));
  return `${/^[.>] /.test(line) ? '{com}' : '{txt}'}${escaped}`;
}
