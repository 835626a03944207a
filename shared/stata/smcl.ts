import { displayWidth } from './display-width.ts';

export type SmclStyle = 'text' | 'command' | 'error';

export interface SmclLine {
  readonly text: string;
  /** The style of its first visible character. */
  readonly style: SmclStyle;
  /** The style in force at its end, which the next line begins in. */
  readonly nextStyle: SmclStyle;
  /** It ends in `{...}`, so the next line continues it. */
  readonly continues: boolean;
}

/** Stata's widest line. No directive pads past it. */
const MAX_WIDTH = 255;
const RULE_WIDTH = 79;
const MAX_NESTING = 16;
const [OPEN, CLOSE] = [123, 125];

const STYLES = new Map<string, SmclStyle>([
  ...['txt', 'text', 'res', 'result'].map((name) => [name, 'text'] as const),
  ...['com', 'inp', 'input'].map((name) => [name, 'command'] as const),
  ...['err', 'error'].map((name) => [name, 'error'] as const),
]);

const CHARACTERS = new Map([
  ['TT', '-'],
  ['BT', '-'],
  ...['+', 'LT', 'RT', 'TLC', 'TRC', 'BLC', 'BRC'].map((corner) => [corner, '+'] as const),
  ['-(', '{'],
  [')-', '}'],
  ['S|', '$'],
  ["'g", '`'],
]);

/** Directives that show their argument when they have no text of their own. */
const LINKS = new Set(['help', 'helpb', 'search', 'stata', 'browse', 'view', 'manhelp', 'opt']);

/** Renders one line of Stata's log markup as the text that a plain log would hold. */
export function renderSmcl(source: string, styleBefore: SmclStyle): SmclLine {
  const outer: string[] = [];
  let text = '';
  let nextStyle = styleBefore;
  let style: SmclStyle | null = null;

  for (let at = 0; at < source.length; ) {
    const brace = nextBrace(source, at);
    if (brace > at) {
      const words = source.slice(at, brace);
      text += words;
      if (style === null && outer.length === 0 && words.trim() !== '') style = nextStyle;
    }
    at = brace + 1;
    if (source[brace] === '{' && outer.length < MAX_NESTING) {
      outer.push(text);
      text = '';
    } else if (source[brace] === '}' && outer.length > 0) {
      const before = outer.pop() ?? '';
      const directive = readDirective(text);
      nextStyle = directive.style ?? nextStyle;
      text = before + render(directive, before);
    } else {
      text += source[brace] ?? '';
    }
  }
  return {
    text: outer.length === 0 ? text : [...outer, text].join('{'),
    style: style ?? nextStyle,
    nextStyle,
    continues: source.endsWith('{...}'),
  };
}

function nextBrace(source: string, from: number): number {
  let at = from;
  while (at < source.length && source.charCodeAt(at) !== OPEN && source.charCodeAt(at) !== CLOSE) at++;
  return at;
}

interface Directive {
  readonly name: string;
  readonly argument: string;
  readonly width: number;
  readonly content: string | undefined;
  readonly style: SmclStyle | undefined;
}

/** A log repeats a few short directives many times a line. */
const knownDirectives = new Map<string, Directive>();

function readDirective(source: string): Directive {
  const known = knownDirectives.get(source);
  if (known) return known;
  const [, name = '', argument = '', content] = /^([^\s:]*)\s*((?:"[^"]*"|[^:])*)(?::(.*))?$/s.exec(source) ?? [];
  const width = Math.max(0, Math.min(MAX_WIDTH, Number.parseInt(argument, 10) || 0));
  const directive = { name, argument, width, content, style: STYLES.get(source) };
  if (content === undefined && source.length <= 12 && knownDirectives.size < 2000)
    knownDirectives.set(source, directive);
  return directive;
}

function render({ name, argument, width, content }: Directive, before: string): string {
  switch (name) {
    case '*':
      return '';
    case 'c':
    case 'char':
      return CHARACTERS.get(argument) ?? (width >= 32 ? String.fromCharCode(width) : argument);
    case '.-':
    case 'hline':
      return '-'.repeat(width || Math.max(0, RULE_WIDTH - displayWidth(before)));
    case 'space':
      return ' '.repeat(width);
    case 'col':
      return ' '.repeat(Math.max(0, width - 1 - displayWidth(before)));
    case 'ralign':
      return padding(content, width) + (content ?? '');
    case 'lalign':
      return (content ?? '') + padding(content, width);
    case 'center':
    case 'centre':
      return (content ?? '').padStart((width + (content?.length ?? 0)) / 2).padEnd(width);
    case 'dup':
      return (content ?? '').slice(0, MAX_WIDTH).repeat(width).slice(0, MAX_WIDTH);
    default:
      return content ?? (LINKS.has(name) ? argument : '');
  }
}

function padding(content: string | undefined, width: number): string {
  return ' '.repeat(Math.max(0, width - displayWidth(content ?? '')));
}
