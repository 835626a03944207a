import { fileName, isUrl } from '../../../text/paths.ts';
import { type ParsedCommand, wordsOf } from '../commands/command.ts';

export interface NamedFile {
  readonly access: 'read' | 'write';
  /** As the command gives it. Empty for `save` with no name. */
  readonly name: string;
  /** The same, with the extension that Stata adds. */
  readonly path: string;
  /** Unless it is quiet, the command says that it wrote the file, and also when there was none to replace. */
  readonly confirms: boolean;
}

interface Rule {
  /** Matches the command's name and subject up to the file, unless that follows `using`. */
  readonly start: RegExp;
  readonly access: NamedFile['access'];
  readonly extension?: string;
  readonly confirms?: true;
  readonly needsUsing?: true;
  readonly takesSeveral?: true;
  readonly when?: RegExp;
}

const GRAPH = 'gr(?:a|ap|aph)?';
const ESTIMATES = 'est(?:i|im|imates)?';
const starts = (words: string): RegExp => new RegExp(`^(?:${words})(?: |$)`);

const RULES: readonly Rule[] = [
  { start: starts('u|us|use'), access: 'read', extension: '.dta' },
  {
    start: starts('mer|merg|merge|joinby|cross|app|appe|appen|append'),
    access: 'read',
    extension: '.dta',
    needsUsing: true,
    takesSeveral: true,
  },
  { start: starts('import delim\\w*'), access: 'read', extension: '.csv' },
  { start: starts('import (?:exc\\w*|sas\\w*|spss|dbase|parquet)'), access: 'read' },
  { start: starts('insheet|infile|infix'), access: 'read', extension: '.raw', needsUsing: true },
  { start: starts(`${ESTIMATES} use`), access: 'read', extension: '.ster' },
  { start: starts('do|ru|run|include'), access: 'read', extension: '.do' },
  { start: starts('sa|sav|save|saveold'), access: 'write', extension: '.dta', confirms: true },
  { start: starts('export delim\\w*'), access: 'write', extension: '.csv', confirms: true },
  { start: starts(`export exc\\w*|${GRAPH} export`), access: 'write', confirms: true },
  { start: starts(`${ESTIMATES} save`), access: 'write', extension: '.ster', confirms: true },
  { start: starts('esttab|estout'), access: 'write', needsUsing: true, confirms: true },
  { start: starts('outsheet'), access: 'write', extension: '.out', needsUsing: true },
  { start: starts('outfile'), access: 'write', extension: '.raw', needsUsing: true },
  { start: starts('postfile|regsave'), access: 'write', extension: '.dta', needsUsing: true },
  { start: starts('texsave'), access: 'write', extension: '.tex', needsUsing: true },
  { start: starts('outreg2'), access: 'write', extension: '.txt', needsUsing: true },
  { start: starts('outreg|tabout|listtex|frmttable'), access: 'write', needsUsing: true },
  { start: starts('putdocx save'), access: 'write', extension: '.docx' },
  { start: starts('putpdf save'), access: 'write', extension: '.pdf' },
  { start: starts('collect export'), access: 'write' },
  { start: starts('file open'), access: 'write', needsUsing: true, when: /\bw(?:r|ri|rit|rite)?\b/ },
  { start: starts('file open'), access: 'read', needsUsing: true },
];

const ANY_RULE = new RegExp(RULES.map(({ start }) => start.source).join('|'));
const USING = /(?:^| )using(?: |(?=[`"]))/;

/** These name a dataset that they make in an option, and need not say that they wrote it. */
const SAVES_BY_OPTION =
  /(?:^|[ :])(?:statsby|bootstrap|bs|jackknife|simulate|permute|rolling|parmest|parmby|shp2dta)[ ,]/;
const SAVING_OPTION = /[ ,](?:sa(?:v|vi|vin|ving)?|data(?:base)?|coor[a-z]*)\(\s*(?:`?"([^"]+)"|([^\s,)]+))/g;

export function filesNamedBy({ text, name, subject, options }: ParsedCommand): NamedFile[] {
  if (name === 'copy') return copied(subject);
  if (SAVES_BY_OPTION.test(text) && text.search(SAVING_OPTION) >= 0) return savedByOption(text);
  const line = `${name} ${subject}`;
  if (!ANY_RULE.test(line)) return [];
  const rule = RULES.find(({ start, when }) => start.test(line) && (when?.test(options) ?? true));
  const using = USING.exec(line.replace(/"[^"]*"/g, (quoted) => `"${'_'.repeat(quoted.length - 2)}"`));
  if (!rule || (rule.needsUsing && !using)) return [];
  const words = wordsOf(using ? line.slice(using.index + using[0].length) : line.replace(rule.start, ''));
  return (rule.takesSeveral ? words : [words[0] ?? '']).map((word) => ({
    access: rule.access,
    name: word,
    path: withExtension(word, rule.extension),
    confirms: rule.confirms === true,
  }));
}

function withExtension(name: string, extension = ''): string {
  return fileName(name).includes('.') ? name : name + extension;
}

function savedByOption(text: string): NamedFile[] {
  return Array.from(text.matchAll(SAVING_OPTION), ([, quoted, bare = '']) => {
    const name = quoted ?? bare;
    return { access: 'write', name, path: withExtension(name, '.dta'), confirms: false };
  });
}

function copied(subject: string): NamedFile[] {
  const [from, to] = wordsOf(subject);
  if (from === undefined || to === undefined || isUrl(to)) return [];
  const target = /[\\/]$|^\.$/.test(to) ? `${to}/${fileName(from)}` : to;
  return [
    { access: 'read', name: from, path: from, confirms: false },
    { access: 'write', name: to, path: target, confirms: false },
  ];
}
