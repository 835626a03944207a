import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { styleText } from 'node:util';
import type { Result } from '../../shared/model/vocabulary.ts';
import { HIDDEN_CHARACTERS, visible } from '../../shared/text/visible.ts';

const STDOUT = 1;

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | null;

export const RESULT_STYLES: Record<Result, Style> = {
  ok: 'green',
  completed: null,
  running: 'blue',
  unclear: 'yellow',
  blocked: 'magenta',
  failed: 'red',
};

/** `hasColors` is what honours NO_COLOR. */
const usesColour = process.stdout.isTTY && process.stdout.hasColors();

const isRedirectedToFile = fstatSync(STDOUT).isFile();

export function styled(style: Style, text: string): string {
  return usesColour && style ? styleText(style, text) : text;
}

/** Writes data, waiting while a slow reader catches up. */
export async function print(text: string): Promise<void> {
  // Node's own stream for a file takes a short write, as on a full disk, for a whole one.
  if (isRedirectedToFile) writeFileSync(STDOUT, text);
  else if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Writes a message. Messages quote evidence, so they are made harmless here. */
export function tell(message: string): void {
  showProgress('');
  process.stderr.write(`${visible(message)}\n`);
}

/** One line that rewrites itself, shown only to a person. An empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** The same JSON value, with whatever could move a terminal's cursor written as an escape. */
export function jsonLine(value: unknown, indent?: number): string {
  const escaped = (character: string): string =>
    character === '\n' ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, indent).replace(HIDDEN_CHARACTERS, escaped)}\n`;
}

export function tellUnexpected(error: unknown): void {
  for (const line of String(error instanceof Error ? error.stack : error).split('\n')) tell(line);
}
