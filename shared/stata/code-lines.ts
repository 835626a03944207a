/** Do-files come with LF, CRLF and bare CR. A final line break does not begin another line. */
function splitCode(code: string): string[] {
  const lines = code.split(/\r\n|\r|\n/);
  return lines.length > 1 && lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

/**
 * The line, from 1, on which a command echoed in a log begins. Null when it is not there, or is there several times:
 * marking the wrong one would be worse than marking none.
 */
export function locateCommand(code: string, command: string): number | null {
  const wanted = withoutSpaces(command);
  const matches: number[] = [];
  let statement = '';
  let firstLine = 1;
  for (const [index, line] of splitCode(code).entries()) {
    const marker = line.search(/(?<!\S)\/\/\//);
    statement += withoutSpaces(marker < 0 ? line : line.slice(0, marker));
    if (marker >= 0) continue;
    if (statement === wanted) matches.push(firstLine);
    statement = '';
    firstLine = index + 2;
  }
  return matches.length === 1 ? (matches[0] ?? null) : null;
}

function withoutSpaces(text: string): string {
  return text.replace(/\s+/g, '');
}
