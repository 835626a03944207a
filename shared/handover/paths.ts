import { textPattern } from '../text/search.ts';

const MASK = '…/';
const SEPARATOR = String.raw`[\\/]+`;
/** Not inside a word, a relative path, a URL or a Stata macro. */
const FREE = String.raw`(?<![\p{L}\p{N}_.~…\\/)\]}*%$-]|\w')`;
const ROOTS = [
  String.raw`(?<![a-z\d])[a-z]:${SEPARATOR}`,
  String.raw`file:\/{2,}(?:[a-z]:${SEPARATOR})?`,
  String.raw`${FREE}(?:\\{2,}|(?<!:)\/\/|~[\\/]|\/)(?=[^\s\\/*][^\\/\n"]{0,120}[\\/.])`,
  // Scripts without spaces put a path straight after a word.
  String.raw`(?<![\w.~…\\/)\]}*%$-])\/(?=(?:home|users|mnt|volumes|media|private|scratch|tmp|var|root)\/)`,
].join('|');
/** A folder's name may hold spaces, but does not run on past a file's ending or end in the middle of a sentence. */
const FOLDER = String.raw`(?:(?!\.[a-z]{1,5}['")]?[\s,:;])[^\\/\n"<>|]){1,120}(?<![\s(,=:[]|\s')${SEPARATOR}`;
/** Directly under the home folders, the last name is the user's own. */
const USER_NAME = String.raw`(?:(?<=[\\/](?:home|users)${SEPARATOR})[^\n"<>|,;)]{0,120})?`;
const FOLDERS_OF_ABSOLUTE_PATH = new RegExp(`(?:${ROOTS})(?:${FOLDER})*${USER_NAME}`, 'giu');
const WHOLE_PATH = /^(?:[a-z]:|~)?[\\/](?![/*\s])[^\n"]*[\\/](?=[^\\/\n]*$)/i;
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
      .replace(FOLDERS_OF_ABSOLUTE_PATH, MASK);
  };
}
