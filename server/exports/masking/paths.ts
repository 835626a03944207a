import { textPattern } from '../../../shared/text/search.ts';

const MASK = '…/';
const SEPARATOR = String.raw`[\\/]+`;
/** In quoted JSON or Python, a line break is spelt with a letter, which is no part of what follows. */
const AFTER_ESCAPE = String.raw`(?<=\\[nrt])`;
/** Not inside a word, a relative path, a URL or a Stata macro. */
const FREE = String.raw`(?:(?<![\p{L}\p{N}_.~…\\/)\]}*%$-]|\w')|${AFTER_ESCAPE}(?=\/))`;
const WELL_KNOWN = 'home|users|mnt|volumes|media|private|scratch|tmp|var|root';
const ROOTS = [
  String.raw`(?:\\{2,4}\?\\{1,2}|(?<![a-z\d])|${AFTER_ESCAPE})[a-z]:${SEPARATOR}`,
  String.raw`(?:file:\/{2,}|(?<=[a-z]:)\/{3,})(?:[a-z]:${SEPARATOR})?`,
  String.raw`${FREE}(?:\\{2,}|(?<!:)\/\/|~[\\/]|\\?\/)(?=[^\s\\/*])`,
  // Scripts without spaces put a path straight after a word, and so do options such as -I.
  String.raw`(?:(?<![\w.~…\\/)\]}*%$-])|(?<=\s-[a-z]))\/(?=(?:${WELL_KNOWN})\/)`,
].join('|');
const FILE_ENDING = String.raw`\.(?:a?do|dta|log|smcl|[ct]sv|txt|xlsx?|tex|pdf|png|gph|py|jsonl?|toml|zip)['")]?[\s,:;]`;
/** A folder's name may hold spaces, but does not run on past a file's ending or end in the middle of a sentence. */
const FOLDER = String.raw`(?:(?!${FILE_ENDING})[^\\/\n"<>|]){1,255}(?<![\s(,=:[]|\s')${SEPARATOR}`;
/** Directly under the home folders, the last name is the user's own. */
const USER_NAME = String.raw`(?:(?<=[\\/](?:home|users)${SEPARATOR})[^\n"<>|,;)]{0,120})?`;
/** Where a long text was cut short, the last name may be a folder's. */
const CUT_NAME = String.raw`(?:(?:(?!${FILE_ENDING})[^\\/\n"<>|…]){1,255}(?=…))?`;
const FOLDERS_OF_ABSOLUTE_PATH = new RegExp(`(?:${ROOTS})(?:${FOLDER})*${USER_NAME}${CUT_NAME}`, 'giu');
const WHOLE_PATH = /^(?:[a-z]:|~)?[\\/](?![/*\s])[^\n"]*[\\/](?=[^\\/\n]*(?<!…)$)/i;
/** A slash with no folder after it gives nothing away, and in code it is a division or a comment. */
const ONLY_SLASHES = /^[\\/]+$/;
const ENDS_IN_HOMES = /[\\/](?:home|users)[\\/]$/i;

/**
 * Makes a function that hides where files are. Paths inside the project become relative to it; of any other absolute
 * path, only the file name is left. Where free text leaves a path's extent unclear, it hides too much, not too little.
 */
export function pathMasker(projectFolders: readonly string[]): (text: string) => string {
  const spellings = projectFolders
    .filter((folder) => /[^\\/]/.test(folder))
    .sort((a, b) => b.length - a.length)
    .map((folder) => textPattern(folder).source.replaceAll(String.raw`[\\/]`, SEPARATOR));
  const project = new RegExp(String.raw`(?<![\w.\\/-])(?:${spellings.join('|') || '(?!)'})(?=[\\/"'\n]|$)`, 'gi');
  return (text) => {
    if (!/[\\/]/.test(text)) return text;
    return text
      .replace(project, '.')
      .replace(WHOLE_PATH, (folders) => (ENDS_IN_HOMES.test(folders) ? folders : MASK))
      .replace(FOLDERS_OF_ABSOLUTE_PATH, (folders) => (ONLY_SLASHES.test(folders) ? folders : MASK));
  };
}
