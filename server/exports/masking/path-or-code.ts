import { isInExpression } from './expressions.ts';

/** A place where an absolute path could begin. */
export interface Candidate {
  readonly text: string;
  /** `C:\`, `file:///`, `~ana/`, `\\host`, a `/` on its own, or a `/` straight after a word in another script. */
  readonly root: 'drive' | 'url' | 'home' | 'share' | 'slash' | 'joined';
  readonly start: number;
  readonly afterRoot: number;
}

const USUAL_TOP_FOLDER =
  /^(?:home\d?|users|mnt|volumes|media|private|scratch|tmp|var|root|data|srv|opt|usr|etc|work|projects?|nfs|gpfs|lustre)(?![^\s\\/"'])/i;
const UNSPACED = /^[^\s"<>|]*/;
const NAMES_A_FILE = /\.[a-z]\w{0,7}(?:\W*$|[^\p{ASCII}])/iu;
/** With spaces in its folders, a path is known by the kind of file that it ends in. */
const LEADS_TO_A_FILE =
  /^[^\s\\/][^\n"<>|]*[^\s\\/][\\/][^\n\\/"]+\.(?:a?do|dta|log|smcl|[ct]sv|txt|xlsx?|tex|pdf|png)\b/i;
const TAKES_A_FOLDER = /\b(?:cd|chdir|mkdir|pushd|ls|dir|directory|folder|adopath\s*\+*)\s+[`"']*$/i;
const TAKES_A_PATH =
  /(?:\b(?:use|using|save|do|run|include|erase|copy|type|cat|python3?|rscript|bash|sh|rm|cp|mv|find|file|path|open|read|write|in|to|from|at|under)|\b(?:loc|gl)[a-z]*\s+\w+|\s--?[a-z][\w-]*)\s+[`"']*$/i;
/** Something to divide, on this line or on one that goes on here. A log marks such a line with `>`. */
const DIVIDEND = /(?:[\p{L}\p{N}_)\]}']|\*\/)\s*(?:\/\/\/.*)?\s+(?:(?<=\n)>\s+)?$|^>?\s+$/u;
const CHINESE_FOR_FILE = /(?:文件|目录|路径|打开|读取|找不到)$/;
const IN_COMMENT = /(?:^|\n)[\s.]*\*.*$|\s\/\/.*$|^\/\/.*$|\/\*.*$/;
/** A label's units, as in "Price (/kg/day)". Were it a path after all, such names would give nothing away. */
const UNIT = String.raw`[\d,.]*(?:[kmcµ]?[gml][23²³]?|lb|oz|ton(?:ne)?|ha|acre|kwh|s|sec|min|h|hr|hour|d|day|wk|week|mo|month|quarter|yr?|year|capita|person|people|head|worker|household|unit)?s?`;
const UNITS = new RegExp(String.raw`^${UNIT}(?:\/${UNIT})+(?![^\s)\],;"])`, 'i');
const TEX = /^(?:hline|cline|\w*rule|addlinespace|multi\w+|begin|end|text\w*|noalign|\w*size|[hv]space)\b/;

/**
 * A slash also divides, opens a comment and names a parameter (`_b[/cut1]`), and backslashes are TeX. So where the
 * text could be any of those, something about it must speak for a path.
 */
export function isPath({ text, root, start, afterRoot }: Candidate): boolean {
  const before = text.slice(Math.max(0, start - 80), start);
  const after = text.slice(afterRoot, afterRoot + 300);
  if (root === 'url' || root === 'drive') return !TEX.test(after) || !/^\w+[\\{\s"]/.test(after);
  const unspaced = UNSPACED.exec(after)?.[0] ?? '';
  const folders = unspaced.split(/[\\/]+/).length - 1;
  const isUsual = USUAL_TOP_FOLDER.test(after);
  const namesAFile = folders > 0 && NAMES_A_FILE.test(unspaced);
  const isAskedFor = (): boolean => TAKES_A_FOLDER.test(before) || TAKES_A_PATH.test(before);

  function looksLikeOne(): boolean {
    if (root === 'joined')
      return (isUsual && folders > 0) || (namesAFile && (folders > 1 || CHINESE_FOR_FILE.test(before)));
    if (root === 'home') return true;
    if (root === 'share' && text[start] === '\\') return !TEX.test(after);
    if (root === 'share')
      return namesAFile || (folders > 0 && isAskedFor()) || /["']$/.test(before) || (start === 0 && folders > 1);
    if (!/^[_.$@]*[\p{L}\p{N}]/u.test(after) || /^[\d/]+["']?$/.test(unspaced) || /_(?:b|se)\[$/.test(before))
      return false;
    if (namesAFile || (isUsual && folders > 0) || TAKES_A_FOLDER.test(before)) return true;
    if (UNITS.test(after)) return false;
    if (DIVIDEND.test(before))
      return (
        LEADS_TO_A_FILE.test(after) ||
        (isAskedFor() ? folders > 0 || isUsual : folders > (IN_COMMENT.test(before) ? 2 : 1))
      );
    const isWholeText = start === 0 && unspaced.length + afterRoot === text.length;
    return folders > 0 || isUsual || isWholeText || /^[^\n"<>|]*[^\s\\/(][\\/][^\s\\/]/.test(after);
  }
  const isOptionOrFile = /saving\($/.test(before) || /^\S*\.(?:dta|do|gph|csv|tex|log)\b/.test(after);
  return looksLikeOne() && (isOptionOrFile || !isInExpression(text, start));
}
