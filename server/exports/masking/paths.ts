import { textPattern } from '../../../shared/text/search.ts';
import { type Candidate, isPath } from './path-or-code.ts';

const MASK = '…/';
const SEPARATOR = String.raw`[\\/]+`;
/** In quoted JSON or Python, a line break is spelt with a letter, which is no part of what follows. */
const AFTER_ESCAPE = String.raw`(?<=\\[nrt])`;
/** Not inside a word, a relative path, a URL or a Stata macro. SMCL's styles only look like macros. */
const FREE = String.raw`(?:(?<![\p{L}\p{N}\p{Sc}_.~…\\/)\]}*%<-]|\w')|(?:${AFTER_ESCAPE}|(?<=\{(?:res|txt|com|err)\}))(?=\/))`;
const NAME_FOLLOWS = String.raw`(?=[^\s\\/*"])`;
const ROOTS: Record<Candidate['root'], string> = {
  drive: String.raw`(?:\\{2,4}\?\\{1,2}|(?<![a-z\d]|panel )|${AFTER_ESCAPE})[a-z]:${SEPARATOR}(?!\*)`,
  url: String.raw`(?:file:\/{2,}|(?<=[a-z]:)\/{3,}${NAME_FOLLOWS})(?:[a-z]:${SEPARATOR})?`,
  home: String.raw`${FREE}~(?:[a-z_][\w.-]{0,31})?${SEPARATOR}${NAME_FOLLOWS}|(?<=\bcd "?)~(?=[a-z])`,
  share: String.raw`${FREE}(?:\\{2,}|(?<!:)\/\/)(?=[\p{L}\p{N}_.][^\\/\n"]{0,255}[^\s\\/][\\/])`,
  slash: String.raw`(?:${FREE}\\?|(?<=\s-[a-z]))\/${NAME_FOLLOWS}`,
  // Scripts without spaces put a path straight after a word.
  joined: String.raw`(?<=[^\P{L}a-z])\/(?=[a-z])`,
};
const ROOT_KINDS = Object.keys(ROOTS) as Candidate['root'][];
const ROOT = new RegExp(`(${Object.values(ROOTS).join(')|(')})`, 'giu');

const FILE_ENDING = String.raw`\.(?:a?do|dta|log|smcl|[ct]sv|txt|xlsx?|tex|pdf|png|gph|py|jsonl?|toml|zip)`;
/** A folder can be named like a file, as in `results.csv backup`, if little more of its name follows. */
const PATH_ENDS = String.raw`${FILE_ENDING}(?:['")]?[,:;]|['")]\s|\s(?![^\s\\/]+(?: [^\s\\/]+)?[\\/]))| (?:if|using|&&|=) | in \d+\/|==`;
const NAME = String.raw`(?:(?!${PATH_ENDS})[^\\/\n"<>|]){1,255}`;
/** A folder's name may hold spaces, but does not end in the middle of a sentence. */
const FOLDER = new RegExp(String.raw`${NAME}(?<![\s(,=:[]|\s')${SEPARATOR}`, 'iuy');
/** The last name is a folder's too: under the home folders, where a long text was cut short, and after `cd`. */
const LAST_FOLDER = new RegExp(
  String.raw`(?<=[\\/](?:home|users)${SEPARATOR})[^\n"<>|,;)]{1,120}|(?:(?!${FILE_ENDING})[^\\/\n"<>|…]){1,255}(?=…)`,
  'iuy',
);
const BARE_NAME = /[^\s"'<>|,;:).]{1,255}(?![^\s"'<>|,;:).]|\.\w)/uy;
const QUOTED_NAME = /[^\n"]{1,255}(?=")/y;
const QUOTED_FOLDERS = /(?:(?! [\\/]| [a-z]:)[^\n"]){0,1000}[\\/](?=[^\\/\n"]*")/iy;
const ENTERS_FOLDER = /\b(?:cd|chdir|mkdir|pushd)\s+[`"']*$/;
const WHOLE_PATH = /^(?:[a-z]:|~)?[\\/](?![/*\s])[^\n"]*[\\/](?=[^\\/\n]*(?<!…)$)/i;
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
  return (text) => (/[\\/~]/.test(text) ? withoutFolders(text.replace(project, '.')) : text);
}

function withoutFolders(text: string): string {
  let [masked, done] = ['', 0];
  ROOT.lastIndex = 0;
  for (let found = ROOT.exec(text); found; found = ROOT.exec(text)) {
    const root = ROOT_KINDS[found.findLastIndex((group) => group !== undefined) - 1] as Candidate['root'];
    const candidate = { text, root, start: found.index, afterRoot: ROOT.lastIndex };
    if (!isPath(candidate)) continue;
    masked += text.slice(done, found.index) + MASK;
    done = ROOT.lastIndex = endOfFolders(candidate);
  }
  return masked + text.slice(done);
}

function endOfFolders({ text, root, start, afterRoot }: Candidate): number {
  const past = (pattern: RegExp, from: number): number => {
    pattern.lastIndex = from;
    return pattern.test(text) ? pattern.lastIndex : from;
  };
  // A text that is one path, or a path in quotes, can have anything in its folders' names.
  const whole = start === 0 ? (WHOLE_PATH.exec(text)?.[0] ?? '') : '';
  let end = ENDS_IN_HOMES.test(whole) ? afterRoot : Math.max(afterRoot, whole.length);
  const isQuoted = text[start - 1] === '"';
  if (isQuoted) end = past(QUOTED_FOLDERS, end);
  for (let next = past(FOLDER, end); next > end; next = past(FOLDER, end)) end = next;
  const last = past(LAST_FOLDER, end);
  const isTopFolder = end === afterRoot && root !== 'home';
  const isEntered = ENTERS_FOLDER.test(text.slice(Math.max(0, start - 16), start));
  if (isEntered && isQuoted) return past(QUOTED_NAME, end);
  return last === end && (isTopFolder || isEntered) ? past(BARE_NAME, end) : last;
}
