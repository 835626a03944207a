import { detached, squeeze } from '../../text/format.ts';
import { readPrefixes } from '../code/syntax.ts';
import type { OutputLine, Step, Timing } from './step.ts';

const LONGEST_MESSAGE = 1000;
const TRACE = /^\s*(?:-{3,} (?:begin|end) \S+ -+$|[-=] \S)/;
const DRAWING = /^[\s\-+|=_*]*$|^\s*[|+].*[|+]\s*$|^\(\d+ lines? skipped\)$|^-+ \w+ \(type end/;
const MATA_ERROR = /^\s*\S+:\s+(?:\d+|-)\s{2}\S/;
const MATA_ECHO = /^(?::|>>>|\.\.\.)(?: |$)/;
/** What a command prints while all is still well. */
const ORDINARY =
  /^(?: |\(.*\)$|note:|iteration |fitting |running |checking |file .* saved|[.x\d\s]+$)|\|| {3}|\.\.\.\s*$/i;
/** A line that makes no sense without the one before it. */
const FOLLOWS_ON = /^(?:\(|assertion is false|an error occurred when|error in |r\(\d+\)|--Break--|type |see )/i;
const SHOWS_ERROR = /(?:^|[ :])di[a-z]* +(?:as +err[a-z]*|in +r[a-z]*)\b[^"]*"?([^"`$]*)/;

/** Stata's commonest complaints, for a text log under `capture noisily`, where neither colour nor a code marks them. */
const COMPLAINT =
  /^(?:(?:variable|file|matrix|estimation result|last estimates|command) .*(?:not found|is unrecognized|already (?:defined|exists)|could not be opened)|\S+ (?:not found|invalid name|ambiguous abbreviation)|option .* (?:not allowed|required)|invalid syntax|assertion is false|type mismatch|no observations|insufficient observations|no variables defined|conformability error|\s*<istmt>: +\d+ .*)$/;

export const END_OF_DO_FILE = 'end of do-file';
const RETURN = /^r(?:\((\d+)\))?;(?: t=(\d*[.,]?\d+) +(\d+):(\d+):(\d+))?\s*$/;

export interface Return {
  readonly code: number | null;
  readonly timing: Timing | null;
}

/** A return code on a line of its own. Under `set rmsg on` times follow it, and success prints a bare `r;`. */
export function readReturn(text: string): Return | null {
  const [, code, seconds, hour, minute, second] = RETURN.exec(text) ?? [];
  if (code === undefined && seconds === undefined) return null;
  const timeOfDay = ((Number(hour) * 60 + Number(minute)) * 60 + Number(second)) * 1000;
  return {
    code: code === undefined ? null : Number(code),
    timing: seconds === undefined ? null : { seconds: Number(seconds.replace(',', '.')), timeOfDay },
  };
}

export function isComplaint({ text, isRed }: OutputLine): boolean {
  return isRed || COMPLAINT.test(text);
}

export function displaysError(command: string): boolean {
  return SHOWS_ERROR.test(command);
}

/** The lines that give the cause of an error, from the last that the step printed. */
export function causeIn(output: readonly OutputLine[], step: Step | null, code: number | null): OutputLine[] {
  const sinceEcho = output.slice(output.findLastIndex(({ text }) => MATA_ECHO.test(text)) + 1);
  const lines = sinceEcho.filter(({ text }) => !TRACE.test(text) && !DRAWING.test(text));
  const last = lines.at(-1);
  if (!last) return [];
  if (last.isRed) return withoutExplanation(lines.slice(lines.findLastIndex(({ isRed }) => !isRed) + 1));
  if (step && exitsWith(step, code) && !isComplaint(last)) return ownMessage(lines, step);
  if (MATA_ERROR.test(last.text)) return lines.slice(lines.findLastIndex(({ text }) => !MATA_ERROR.test(text)) + 1);

  let start = lines.findLastIndex(({ text }) => !text.startsWith(' '));
  if (start < 0) return lines.slice(-3);
  // A command that printed next to nothing else printed only its message.
  const isAllMessage = step?.body.length === 0 && output.length <= 4 && !isComplaint(last);
  for (let taken = 1; taken < 4; taken++) {
    const [before, line] = [lines[start - 1], lines[start]];
    if (!before || !line || ORDINARY.test(before.text) || output[output.indexOf(line) - 1] !== before) break;
    if (!isAllMessage && !FOLLOWS_ON.test(line.text) && !(step?.body.length === 0 && isComplaint(before))) break;
    start--;
  }
  return withoutExplanation(lines.slice(start));
}

export function wordingOf(cause: readonly OutputLine[]): string | null {
  const text = cause.map((line) => line.text).join(' ');
  return detached(squeeze(text).slice(0, LONGEST_MESSAGE)) || null;
}

/** Stata indents both the rest of a long message and the explanation under it. Only the explanation begins a sentence. */
function withoutExplanation(lines: readonly OutputLine[]): OutputLine[] {
  const end = lines.findIndex(({ text }, index) => {
    const before = lines[index - 1]?.text.trimEnd() ?? ':';
    return /^\s+(?:[A-Z][a-z ]|\([A-Z])/.test(text) && !/(?::|^file|^variable)$/.test(before);
  });
  return lines.slice(0, end < 0 ? undefined : end);
}

/** `exit 459` prints nothing, so what stands above its code is ordinary output. */
function exitsWith({ command, body }: Step, code: number | null): boolean {
  const exit = new RegExp(`(?:^|[ )])exit ?\\(?${code}\\b`);
  return [command, ...body].some((text) => exit.test(readPrefixes(text).bare));
}

function ownMessage(lines: readonly OutputLine[], { body }: Step): OutputLine[] {
  const openings = body.flatMap((command) => SHOWS_ERROR.exec(command)?.[1]?.trim() ?? []);
  const isOwn = ({ text }: OutputLine): boolean => openings.some((opening) => text.trimStart().startsWith(opening));
  const own = lines.slice(lines.findLastIndex((line) => !isOwn(line)) + 1);
  // An opening that is all macro matches any line, so it vouches only for the last.
  return own.slice(openings.includes('') ? -1 : -4);
}
