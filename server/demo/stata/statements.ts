export interface Statement {
  /** The lines as Stata echoes them. */
  echo: string[];
  /** The command on one line, with globals expanded; empty for a comment or a blank line. */
  command: string;
}

/** Understands comments, `///`, globals and loops that are not nested. */
export function splitStatements(code: string): Statement[] {
  const globals = new Map<string, string>();
  return groupLines(code.trimEnd().split('\n')).map((lines) => {
    const command = joinLines(lines).replace(/\$(\w+)/g, (_, name: string) => globals.get(name) ?? '');
    const [, name, value] = /^global (\w+) "?([^"]*)/.exec(command) ?? [];
    if (name && value) globals.set(name, value);
    return { echo: echo(lines), command };
  });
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
  const last = lines.at(-1) ?? '';
  return isLoop(lines) ? last !== '}' : last.endsWith('///');
}

function isLoop(lines: string[]): boolean {
  return lines[0]?.endsWith('{') ?? false;
}

function joinLines(lines: string[]): string {
  const text = lines.map((line) => line.replace(/(^|\s)\/\/.*/, '').trim()).join(' ');
  return text.startsWith('*') ? '' : text;
}

function echo(lines: string[]): string[] {
  return lines.map((line, index) => {
    if (index === 0) return `. ${line}`;
    return isLoop(lines) ? `${String(index + 1).padStart(3)}. ${line}` : `> ${line}`;
  });
}
