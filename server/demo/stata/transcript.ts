import { outputOf, type Passage } from './output.ts';
import { type Statement, splitStatements } from './statements.ts';

/** Where a do-file stops early: with an error, or else cut off in the middle of the command. */
export interface Stop {
  at: string | undefined;
  error?: { rc: number; message: string };
}

/** Everything Stata prints while it runs a do-file. */
export function transcribe(code: string, stop: Stop | undefined): Passage[] {
  const statements = splitStatements(code);
  if (!stop) return [...statements.flatMap(runToEnd), { effort: 1, lines: ['. ', 'end of do-file', ''] }];

  const { at, error } = stop;
  const last = at
    ? statements.find(({ command }) => command.includes(at))
    : statements.findLast(({ command }) => command);
  if (!last) throw new Error(`The do-file has no command to stop at${at ? ` that contains "${at}"` : ''}`);
  const before = [...statements.slice(0, statements.indexOf(last)).flatMap(runToEnd), { effort: 0, lines: last.echo }];
  if (!error) return [...before, ...cutOff(last)];
  const returnCode = `r(${error.rc});`;
  return [...before, { effort: 1, lines: [error.message, returnCode, '', 'end of do-file', '', returnCode, ''] }];
}

function runToEnd({ echo, command }: Statement): Passage[] {
  if (!command) return [{ effort: 0, lines: echo }];
  return [{ effort: 0, lines: echo }, ...outputOf(command), { effort: 0, lines: [''] }];
}

function cutOff({ command }: Statement): Passage[] {
  const output = outputOf(command);
  return [...output.slice(0, Math.floor(output.length * 0.6)), { effort: 40, lines: [] }];
}
