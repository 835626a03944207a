export interface Statement {
  /** The lines as written. Those after the first continue it. */
  lines: string[];
  /** On one line and without comments, so empty for a comment or a blank line. */
  command: string;
  /** What a block holds, down to its closing brace. */
  body: Statement[];
}

const BLOCK_COMMENT = /\/\*.*?\*\//gs;

/** Understands comments, `///` and blocks. */
export function splitStatements(code: string): Statement[] {
  const all: Statement[] = [];
  const openBlocks: Statement[][] = [];
  for (const lines of groupLines(code.trimEnd().split(/\r\n?|\n/))) {
    const statement: Statement = { lines, command: joinLines(lines), body: [] };
    (openBlocks.at(-1) ?? all).push(statement);
    if (statement.command.endsWith('{')) openBlocks.push(statement.body);
    if (statement.command === '}') openBlocks.pop();
  }
  return all;
}

export function echoOf({ lines }: Statement, prompt = '. '): string[] {
  return lines.map((line, index) => `${index === 0 ? prompt : '> '}${line}`);
}

/** A loop is echoed whole before it runs. Only commands are counted, so the line after a comment has no number. */
export function echoOfLoop(loop: Statement): string[] {
  let commands = 0;
  let isNumbered = false;
  return flatten(loop).flatMap((statement) => {
    const echo = echoOf(statement, isNumbered ? `${String(commands + 1).padStart(3)}. ` : '. ');
    isNumbered = statement.command !== '';
    if (isNumbered) commands++;
    return echo;
  });
}

export function isCommand({ command }: Statement): boolean {
  return command !== '' && command !== '}';
}

export function flatten(statement: Statement): Statement[] {
  return [statement, ...statement.body.flatMap(flatten)];
}

function groupLines(lines: string[]): string[][] {
  const groups: string[][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    if (group && isUnfinished(group)) group.push(line);
    else groups.push([line]);
  }
  return groups;
}

function isUnfinished(lines: string[]): boolean {
  return /(^|\s)\/\/\//.test(lines.at(-1) ?? '') || /(^|\s)\/\*/.test(lines.join('\n').replace(BLOCK_COMMENT, ' '));
}

function joinLines(lines: string[]): string {
  const text = lines
    .join('\n')
    .replace(BLOCK_COMMENT, ' ')
    .replace(/(^|\s)\/\/.*/g, '')
    .replace(/\s*\n\s*/g, ' ')
    .trim();
  return text.startsWith('*') ? '' : text;
}
