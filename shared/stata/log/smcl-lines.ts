import { renderSmcl, type SmclStyle } from '../smcl.ts';
import { type LineSink, LONGEST_LINE } from './line-splitter.ts';

export interface StyledLineSink {
  line(text: string, line: number, offset: number, isRed?: boolean): void;
}

const OPENS_PARAGRAPH = /\{(?:p(?: [\d ]*)?|pstd|psee|phang\d?|pmore\d?|pin\d?)\}/;

/** Turns the lines of an SMCL log into those that a text log would hold, except that a paragraph stays on one line. */
export class SmclLines implements LineSink {
  readonly #sink: StyledLineSink;
  #style: SmclStyle = 'text';
  /** The source of a line that goes on in the next. */
  #open: { source: string; readonly line: number; readonly offset: number; isParagraph: boolean } | null = null;
  #inParagraph = false;

  constructor(sink: StyledLineSink) {
    this.#sink = sink;
  }

  line(source: string, line: number, offset: number): void {
    if (this.#inParagraph && (source === '' || source.startsWith('{com}'))) this.finish();
    const opensParagraph = source.includes('{p') && OPENS_PARAGRAPH.test(source);
    this.#inParagraph = (this.#inParagraph || opensParagraph) && !source.includes('{p_end}');
    const open = this.#open ?? { source: '', line, offset, isParagraph: false };
    open.isParagraph ||= opensParagraph;
    const continues = source.endsWith('{...}');
    if (open.source.length < LONGEST_LINE) open.source += this.#inParagraph && !continues ? `${source} ` : source;
    this.#open = open;
    if (!continues && !this.#inParagraph) this.finish();
  }

  finish(): void {
    if (!this.#open) return;
    const { source, line, offset, isParagraph } = this.#open;
    const { text, style, nextStyle } = renderSmcl(source, this.#style);
    this.#style = nextStyle;
    this.#open = null;
    this.#inParagraph = false;
    this.#sink.line(isParagraph ? text.trim().replace(/ +/g, ' ') : text, line, offset, style === 'error');
  }
}
