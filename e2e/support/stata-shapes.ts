/** A piece of a do-file, and what Stata's text log shows of it. */
export interface Shape {
  readonly code: string;
  readonly log: string;
}

export const HASH = 'ab12'.repeat(16);
export const OPENING = `      name:  text_log\n opened on:   1 Sep 2026, 09:00:00\n\n. do "/study/${HASH}.do"\n\n`;
export const CLOSING = '\n. log close _all\n closed on:   1 Sep 2026, 09:00:02\n';

/** Pieces after which the do-file goes on. */
export const PASSING = {
  plain: { code: 'count\n', log: '. count\n  74\n\n' },
  comment: { code: '* this used to give r(111);\n\n', log: '. * this used to give r(111);\n. \n' },
  commentedLoop: { code: '* foreach v in a b {\n', log: '. * foreach v in a b {\n' },
  continued: { code: 'sum a ///\n\tb\n', log: '. sum a ///\n>         b\n\n' },
  wrappedMarker: { code: 'sum a ///\n b\n', log: '. sum a //\n> /\n>  b\n\n' },
  blockComment: { code: 'sum a /*\n*/ b\n', log: '. sum a /*\n> */ b\n\n' },
  chinese: { code: 'label var a "工资"\n', log: '. label var a "工资"\n\n' },
  semicolons: {
    code: '#delimit ;\nsum a\n  b; count;\n#delimit cr\n',
    log: '. #delimit ;\ndelimiter now ;\n. sum a\n>   b;\n\n.  count;\n  74\n\n. #delimit cr\ndelimiter now cr\n',
  },
  loop: {
    code: "foreach v in a b {\n  * each\n  list `v'\n}\n",
    log: ". foreach v in a b {\n  2.   * each\n.   list `v'\n  3. }\n  1. | 5 |\n  1. | 6 |\n\n",
  },
  quietLoop: { code: 'quietly foreach v in a b {\n  count\n}\n', log: '. quietly foreach v in a b {\n\n' },
  quietBlock: { code: 'quietly {\n  count\n}\n', log: '. quietly {\n\n' },
  branches: {
    code: 'if 0 {\n  do never\n}\nelse {\n  count\n}\n',
    log: '. if 0 {\n.   do never\n. }\n\n. else {\n.   count\n  74\n. }\n\n',
  },
  program: {
    code: 'program define p\n  exit 198\nend\n',
    log: '. program define p\n  1.   exit 198\n  2. end\n\n',
  },
  mata: {
    code: 'mata:\nx = 1\nend\n',
    log: '. mata:\n----- mata (type end to exit) -----\n: x = 1\n\n: end\n-----------\n\n',
  },
  typedData: { code: 'input a\n1\nend\n', log: '. input a\n\n             a\n  1. 1\n  2. end\n\n' },
  nested: { code: 'do inner\n', log: '. do inner\n\n. count\n  74\n\n. \nend of do-file\n\n' },
  nestedInLoop: {
    code: "foreach f in a b {\n  do `f'\n}\n",
    log: `. foreach f in a b {\n  2.   do \`f'\n  3. }\n\n${'. describe\n\n. \nend of do-file\n\n'.repeat(2)}`,
  },
  included: { code: 'include paths.do\n', log: '. include paths.do\n\n. local root here\n\n. \n' },
  quietNested: { code: 'capture do inner\n', log: '. capture do inner\n\n' },
  displayedCode: { code: 'display "r(198);"\n', log: '. display "r(198);"\nr(198);\n\n' },
  harmlessNote: { code: 'save a, replace\n', log: '. save a, replace\n(file a.dta not found)\nfile a.dta saved\n\n' },
  otherLogClosed: { code: 'log close mine\n', log: '. log close mine\n\n' },
} satisfies Record<string, Shape>;

/** Pieces with an error that does not stop the do-file. */
export const CAPTURED = {
  command: { code: 'capture noisily sum x\n', log: '. capture noisily sum x\nvariable x not found\n\n' },
  block: {
    code: 'capture noisily {\n  sum x\n  save a\n}\n',
    log: '. capture noisily {\n.   sum x\nvariable x not found\nr(111);\n.   save a\n. }\n\n',
  },
  doFile: {
    code: 'capture noisily do inner\n',
    log: '. capture noisily do inner\n\n. sum x\nvariable x not found\nr(111);\n\nend of do-file\n\n',
  },
  doFileInBlock: {
    code: 'capture noisily {\n  do inner\n}\n',
    log: '. capture noisily {\n.   do inner\n\n. sum x\nvariable x not found\nr(111);\n\nend of do-file\nr(111);\n. }\n\n',
  },
  inLoop: {
    code: "foreach v in x a {\n  cap noi sum `v'\n}\n",
    log: ". foreach v in x a {\n  2.   cap noi sum `v'\n  3. }\nvariable x not found\n\n  a | 74\n\n",
  },
} satisfies Record<string, Shape>;

const FAILS = 'variable x not found\nr(111);\n';

/** Pieces that stop the do-file with r(111), and the lines of each that are to blame. */
export const FAILING = {
  plain: { code: 'sum x\n', log: `. sum x\n${FAILS}`, lines: [1, 1] },
  repeated: { code: 'sum x\ndrop x\nsum x\n', log: `. sum x\n\n. drop x\n\n. sum x\n${FAILS}`, lines: [3, 3] },
  afterComment: { code: '/* why\n*/ sum x\n', log: `. /* why\n> */ sum x\n${FAILS}`, lines: [2, 2] },
  continued: { code: 'sum a /*\n*/ x\n', log: `. sum a /*\n> */ x\n${FAILS}`, lines: [1, 2] },
  semicolons: { code: '#d ;\n\nsum a\n x;\n', log: `. #d ;\ndelimiter now ;\n. sum a\n>  x;\n${FAILS}`, lines: [3, 4] },
  loop: {
    code: 'forv i = 1/2 {\n  count\n}\nforv i = 1/2 {\n  sum x\n}\n',
    log: `. forv i = 1/2 {\n  2.   count\n  3. }\n\n. forv i = 1/2 {\n  2.   sum x\n  3. }\nWave 1\n${FAILS}`,
    lines: [4, 6],
  },
  quietBlock: { code: 'quietly {\n  sum x\n}\n', log: `. quietly {\n${FAILS}r(111);\n`, lines: [1, 3] },
  branch: {
    code: 'if 1 {\n  sum x\n  if 1 {\n    count\n  }\n}\n',
    log: `. if 1 {\n.   sum x\n${FAILS}.   if 1 {\n.     count\n.   }\n. }\nr(111);\n`,
    lines: [2, 2],
  },
  nested: {
    code: 'sum x\ndo inner\n',
    log: `. sum x\n\n. do inner\n\n. sum x\n${FAILS}\nend of do-file\nr(111);\n`,
    lines: [2, 2],
  },
  nestedInLoop: {
    code: "foreach f in a b {\n  do `f'\n}\n",
    log: `. foreach f in a b {\n  2.   do \`f'\n  3. }\n\n. describe\n\n. \nend of do-file\n\n. sum x\n${FAILS}\nend of do-file\nr(111);\n`,
    lines: [1, 3],
  },
  nestedByProgram: {
    code: 'program step\n  do inner\nend\nstep\n',
    log: `. program step\n  1.   do inner\n  2. end\n\n. step\n\n. sum x\n${FAILS}\nend of do-file\nr(111);\n`,
    lines: [4, 4],
  },
} satisfies Record<string, Shape & { lines: number[] }>;

/** A whole do-file and its log: the pieces in order, and then its end or, if one is given, a failure. */
export function doFileOf(pieces: readonly Shape[], failure?: Shape): Shape {
  const all = failure ? [...pieces, failure] : pieces;
  const ending = failure ? '\nend of do-file\n\nr(111);\n' : '. \nend of do-file\n';
  return {
    code: all.map(({ code }) => code).join('') + (failure ? 'log close _all\n' : ''),
    log: OPENING + all.map(({ log }) => log).join('') + ending + CLOSING,
  };
}
