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

  for (const token of source.split(/([{}])/)) {
    if (token === '{' && outer.length < MAX_NESTING) {
      outer.push(text);
      text = '';
    } else if (token === '}' && outer.length > 0) {
      const before = outer.pop() ?? '';
      nextStyle = STYLES.get(text) ?? nextStyle;
      text = before + renderDirective(text, before);
    } else {
      text += token;
      if (outer.length === 0 && token.trim() !== '') style ??= nextStyle;
    }
  }
  return {
    text: [...outer, text].join('{'),
    style: style ?? nextStyle,
    nextStyle,
    continues: source.endsWith('{...}'),
  };
}

function renderDirective(directive: string, before: string): string {
  const [, name = '', argument = '', content] = /^([^\s:]*)\s*((?:"[^"]*"|[^:])*)(?::(.*))?$/s.exec(directive) ?? [];
  const width = Math.max(0, Math.min(MAX_WIDTH, Number.parseInt(argument, 10) || 0));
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
