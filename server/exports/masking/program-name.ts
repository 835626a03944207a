import { fileName } from '../../../shared/text/paths.ts';

/** Settings that a shell takes before the program. One that runs a command of its own is not followed. */
const ASSIGNMENTS = /^(?:\s*\w+=(?:"(?:[^"\\`$]|\\.|\$(?!\())*"|'[^']*'|\\.|[^\s"'\\`(;])*(?=\s))*\s*/;
const PROGRAM = /^(?:"([^"=]+)"|'([^'=]+)'|([^\s"'=;|&<>()`$]+))(?=[\s;|&<>]|$)/;

/** The name of the program that a shell command starts, or an ellipsis where that is not plain. */
export function programName(command: string): string {
  const program = PROGRAM.exec(command.slice(0, 2000).replace(ASSIGNMENTS, ''))?.findLast(Boolean) ?? '';
  const name = fileName(program);
  return /^[\p{L}\p{N}_.+-]{1,64}$/u.test(name) ? name : '…';
}
