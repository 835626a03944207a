import { normalizedPath } from '../../../text/paths.ts';
import type { CutCode } from '../../code/commands.ts';
import { parseCommand } from '../commands/command.ts';
import { filesNamedBy } from './file-commands.ts';

/** Without a log, neither the working folder nor a macro's value is known. */
const UNKNOWN_FOLDERS = /^.*[`$][^/]*\/|^(?:\.\.\/)+/;

/** The ends of the paths that a do-file writes without having read them, from its code alone. */
export function pathEndsMadeBy({ commands }: CutCode): string[] {
  const [read, made] = [new Set<string>(), new Set<string>()];
  for (const { text } of commands) {
    for (const { access, path } of filesNamedBy(parseCommand(text, text))) {
      if (access === 'read') read.add(path);
      else if (!read.has(path)) made.add(normalizedPath(path).replace(UNKNOWN_FOLDERS, ''));
    }
  }
  return [...made];
}
