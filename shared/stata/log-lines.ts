import { renderSmcl, type SmclStyle } from './smcl.ts';

/** A line of a log file as it was cut from the bytes. `line` is null when the lines before it were not counted. */
export interface RawLine {
  readonly text: string;
  readonly offset: number;
  readonly line: number | null;
}

export const LOG_LINE_KINDS = ['command', 'output', 'error'] as const;

export interface LogLine extends RawLine {
  readonly kind: (typeof LOG_LINE_KINDS)[number];
}

const PROMPT = /^\.(?: |$)/;
/** Marks both a line that Stata wrapped and one that the do-file continued. */
export const CONTINUATION = /^\s*>(?: |$)/;
/** The echo of a line inside a loop or a program. */
const NUMBERED = /^ {0,3}\d{1,4}\.(?: |$)/;

const MATA_PROMPT = /^:(?: |$)/;
const ENTERS_MATA = /^\.\s+mata\s*:?\s*$/;

/** Tells commands from output, for consecutive lines of a text or SMCL log. */
export function classifyLines(raw: readonly RawLine[], smcl: boolean): LogLine[] {
  let previous: LogLine['kind'] = 'output';
  let inMata = false;
  return (smcl ? renderLines(raw) : raw).map((line: RawLine & { style?: SmclStyle }) => {
    const { text } = line;
    if (PROMPT.test(text)) {
      inMata = ENTERS_MATA.test(text);
      previous = 'command';
    } else if (inMata && MATA_PROMPT.test(text)) {
      previous = 'command';
    } else if (!CONTINUATION.test(text) && !(previous === 'command' && NUMBERED.test(text))) {
      previous = line.style === 'error' && text !== '' ? 'error' : 'output';
    }
    return { text, offset: line.offset, line: line.line, kind: previous };
  });
}

function renderLines(raw: readonly RawLine[]): (RawLine & { style: SmclStyle })[] {
  const lines: (RawLine & { style: SmclStyle })[] = [];
  let style: SmclStyle = 'text';
  let continued = false;
  for (const line of raw) {
    const rendered = renderSmcl(line.text, style);
    const start = continued ? lines.pop() : undefined;
    lines.push(
      start ? { ...start, text: start.text + rendered.text } : { ...line, text: rendered.text, style: rendered.style },
    );
    style = rendered.nextStyle;
    continued = rendered.continues;
  }
  return lines;
}
