import type { CutCode } from './commands.ts';
import { readPrefixes } from './syntax.ts';

/** A `log using` in a do-file. */
export interface PlannedLog {
  readonly index: number;
  readonly line: number;
  /** With `*` for each macro that has no literal value. */
  readonly path: string;
  readonly appends: boolean;
  readonly isQuiet: boolean;
}

const TEXT = '(?:`"(.*?)"\'|"([^"]*)"|([^\\s,]+))';
const OPENS_LOG = new RegExp(`^log using ?${TEXT}(.*)$`);
const CHANGES_FOLDER = new RegExp(`^(?:cd|chdir) ?${TEXT}$`);
const SETS_MACRO = new RegExp(`^(?:(gl)[a-z]*|loc[a-z]*) (\\w+)(?: ?= ?(?=["\`])| )${TEXT}$`);
const MACRO = /`[^`']*'|\$\{\w+\}|\$\w+/g;
const LONGEST_PATH = 1000;

/**
 * The logs that a do-file opens, as far as its text shows. These are guesses, to be checked against the files, so an
 * unknown macro becomes a wildcard. The extractors of facts, which must be sure, give such a path up.
 */
export function logsOpenedIn({ commands }: CutCode): PlannedLog[] {
  const macros = new Map<string, string>();
  const expand = (...texts: (string | undefined)[]): string =>
    texts
      .join('')
      .replace(MACRO, (reference) => macros.get(reference.replace(/[{}]/g, '')) ?? '*')
      .slice(0, LONGEST_PATH);
  let folder = '';
  const within = (path: string): string =>
    /^(?:[a-z]:)?[\\/~*]/i.test(path) && path.search(/[\\/]/) >= 0 ? path : folder + path;

  return commands.flatMap(({ text, first }, index) => {
    const { bare, silent } = readPrefixes(text);
    const [, isGlobal, name, ...value] = SETS_MACRO.exec(bare) ?? [];
    if (name) macros.set(isGlobal ? `$${name}` : `\`${name}'`, expand(...value));
    const changed = CHANGES_FOLDER.exec(bare);
    if (changed) folder = `${within(expand(...changed.slice(1))).slice(0, LONGEST_PATH)}/`;

    const opened = OPENS_LOG.exec(bare);
    if (!opened) return [];
    const [file, options = ''] = [within(expand(...opened.slice(1, 4))), opened[4]];
    const extension =
      /\.[a-z]+$/i.test(file) || file.endsWith('*') ? '' : /\bt(?:e|ex|ext)?\b/.test(options) ? '.log' : '.smcl';
    return { index, line: first, path: file + extension, appends: /\bapp/.test(options), isQuiet: silent };
  });
}
