import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pathMasker } from './paths.ts';

const mask = pathMasker(['/home/ada/wages', 'D:/Work/Trade (2026)']);
const raw = String.raw;

describe('paths inside a project become relative', () => {
  test.each([
    ['/home/ada/wages/code/a.do', './code/a.do'],
    ['/home/ada/wages', '.'],
    ['cd "/home/ada/wages"', 'cd "."'],
    [raw`d:\work\trade (2026)\code\a.do`, raw`.\code\a.do`],
    [raw`D:\\Work\\Trade (2026)\\a.do`, raw`.\\a.do`],
    ['/home/ada/wages-old/a.do', '…/a.do'],
  ])('%s', (text, masked) => expect(mask(text)).toBe(masked));
});

describe('of any other absolute path, only the file name is left', () => {
  test.each([
    ['/srv/secret/a.dta', '…/a.dta'],
    ['~/secret/a.dta', '…/a.dta'],
    [raw`C:\Users\Pat O'Neil\My Documents\a.do`, '…/a.do'],
    [raw`C:\Users\张伟\论文 数据\回归.do`, '…/回归.do'],
    [raw`\\server\share\team folder\a.dta`, '…/a.dta'],
    ['//server/share/a.dta', '…/a.dta'],
    ['file:///home/bob/a.do', '…/a.do'],
    ['file:///C:/Users/bob/a.do', '…/a.do'],
    ['/home/bob', '…/'],
    [raw`C:\Users\Bob Smith`, '…/'],
    ['file /home/bob/data/a.dta not found', 'file …/a.dta not found'],
    ["No such file: '/Users/bob/My Data/a.dta'", "No such file: '…/a.dta'"],
    ['copy /srv/x/a.dta /srv/y/b.dta', 'copy …/a.dta …/b.dta'],
    ['use /srv/x/a.dta, clear // wage/hours', 'use …/a.dta, clear // wage/hours'],
    ['找不到文件/data/ana/x.dta', '找不到文件…/x.dta'],
    ['找不到文件/lab7/ana/x.dta，请检查', '找不到文件…/x.dta，请检查'],
    ['use ~ana/panel/x.dta', 'use …/x.dta'],
    ['{txt}log: {res}/lab7/ana/a.smcl', '{txt}log: {res}…/a.smcl'],
    ['use /tmp/panel in 1/15', 'use …/panel in 1/15'],
    ['cd ~ana', 'cd …/'],
    ['cd "/lab 7/ana lee"', 'cd "…/"'],
    ['denied /lab7/ana/x', 'denied …/x'],
    ['找不到文件/lab7/x.dta', '找不到文件…/x.dta'],
    ['use "/data/results.csv backup of last year/ana/x.dta"', 'use "…/x.dta"'],
    ['twoway line y x, saving(/lab7/ana/g)', 'twoway line y x, saving(…/g)'],
    ['cd /data', 'cd …/'],
    ['if c(username) == "x" cd /lab7/ana', 'if c(username) == "x" cd …/'],
    ['else if $user == 2 global root /lab7/ana/wages', 'else if $user == 2 global root …/wages'],
    ['display "wrote (/lab7/ana/day)"', 'display "wrote (…/day)"'],
    ['cd "/restricted"', 'cd "…/"'],
    ['cd /lab7/ana', 'cd …/'],
    ['/restricted', '…/'],
    ['global root /lab7/ana/wages', 'global root …/wages'],
    ['use /lab7/ana/panel if age/10 > 2', 'use …/panel if age/10 > 2'],
    ['display "see /lab7/ana/x.dta"', 'display "see …/x.dta"'],
    ['gen a = b //from /lab7/ana/x.dta', 'gen a = b //from …/x.dta'],
    ['no file /data/results.csv backup/ana/x.dta here', 'no file …/x.dta here'],
    ['wrote /lab 7/ana/x.dta', 'wrote …/x.dta'],
    ['找不到/home/bob/a.do', '找不到…/a.do'],
    [raw`{"path": "C:\\Users\\bob\\a.do"}`, '{"path": "…/a.do"}'],
    [raw`{"path": "\/home\/bob\/a.do"}`, '{"path": "…/a.do"}'],
    [raw`'failed:\n/home/bob/a.do'`, raw`'failed:\n…/a.do'`],
    [raw`'failed:\nC:\\Users\\bob\\a.do'`, raw`'failed:\n…/a.do'`],
    [raw`open \\?\C:\Users\bob\a.do`, 'open …/a.do'],
    [raw`open C:\Users\bob\OneDrive - uni.edu Staff\Grant\a.do now`, 'open …/a.do now'],
    [raw`open C:\Users\bob.smith (work)\Grant\a.do`, 'open …/a.do'],
    ['open sqlite:////home/bob/a.db', 'open sqlite:…/a.db'],
    ['gcc -I/home/bob/include', 'gcc -I…/include'],
    [`open /srv/${'x'.repeat(200)}/bob/a.do`, 'open …/a.do'],
  ])('%s', (text, masked) => expect(mask(text)).toBe(masked));
});

describe('code and relative paths stay as they are', () => {
  test.each([
    'gen ratio = a/b',
    'gen ratio = (a + b)/c/2.5',
    'gen hourly = wage / hours // per hour',
    'gen hourly = wage /hours // per hour',
    'gen half = wage /2.5',
    "display `n'/2.5",
    'display _b[/sigma] * 1.96',
    'gen hourly = earnings /weeks/hours',
    'earnings /weeks/hours',
    'gen hourly = earnings ///\n  /weeks/hours',
    'gen real = wage /(cpi/100)',
    'gen z = x /var/n',
    'gen growth = gdp /pop/L.gdp',
    'summarize wage if earnings /data/hours > 5',
    'nlcom _b[/cut1]/_b[/cut2]',
    'test /cut1 = /cut2',
    'else if (x /data/n) {',
    '* per /day/person/year',
    'replace day = day + "/01/2020"',
    '       /cut1 |  -2.765562   1.664483',
    'gen 人均 = 收入/pop/cpi',
    'use "数据/raw/a.dta"',
    '//drop students and/or retirees',
    '//and/or retirees',
    'label variable pay "Dollars /hour"',
    'label variable p "Price (/kg/day)"',
    'label variable p "€/basket/visit"',
    'line cases year, ytitle("Cases [/100,000/yr]")',
    'replace day = subinstr(day, "/", "-", .)',
    'file write out "<td>a</td><td>b</td>"',
    raw`file write out "Panel C:\\ a \\hline\hline"`,
    raw`matrix a = (1,2\3,4 \ 5,6)`,
    '// comment',
    '//comment, with a full stop.',
    '/// continued',
    'regress y x ///\n  z, robust',
    '/* a comment. */ list in 1/10',
    'forvalues i = 1/10 {',
    'use "data/raw/a.dta"',
    'use ../data/home/a.dta',
    raw`use data\raw\a.dta`,
    'use "$root/data/a.dta"',
    'use "`root\'/data/a.dta"',
    'https://example.org/home/data/a.csv',
    'tools/call stata_do',
    raw`file write out "a & b \\ \hline"`,
  ])('%s', (text) => expect(mask(text)).toBe(text));
});

test('no folder of an absolute path survives, wherever the path stands', () => {
  const name = fc.constantFrom(
    'QQ',
    'QQ QQ',
    "QQ'QQ",
    'QQ数据',
    'QQ.QQ',
    'QQ (QQ)',
    'QQ - QQ',
    '.QQ',
    'QQ, QQ',
    'QQ&QQ',
  );
  const style = fc.constantFrom(
    ['/', '/'],
    ['/home/', '/'],
    ['~/', '/'],
    ['C:\\', '\\'],
    ['c:/Users/', '/'],
    ['C:\\\\', '\\\\'],
    ['\\\\', '\\'],
    ['file:///', '/'],
  );
  const before = fc.constantFrom('', 'file ', '"', "Error: '", '(', 'path=', 'a.do\n', '[', 'use `"');
  const after = fc.constantFrom('', ' not found', '"', "'", ')', ', clear', '\nnext');
  fc.assert(
    fc.property(
      style,
      fc.array(name, { minLength: 1, maxLength: 5 }),
      before,
      after,
      ([root, slash], folders, a, b) => {
        expect(mask(`${a}${root}${folders.join(slash)}${slash}table.do${b}`)).toBe(`${a}…/table.do${b}`);
      },
    ),
    { seed: 1, numRuns: 3000 },
  );
});

// At a million characters, quadratic time would outlast the test's time limit many times over.
test.each(['/', '\\', ' /a', '/a', 'C:\\', ' //a ', '/home/', '/home/ada', '\\/', 'a:///', '~/ ', '中/a'])(
  'a megabyte of %j is masked without a hang',
  (piece) => {
    expect(mask(`x ${piece.repeat(1_000_000 / piece.length)}\n/srv/secret/a.do`).slice(-7)).toBe('\n…/a.do');
  },
);

test('no formula is changed, however it is spaced', () => {
  const name = fc.constantFrom(
    'wage',
    'home',
    'data',
    'var',
    'tmp',
    'file',
    'in',
    'L.gdp',
    '100',
    '2.5',
    '收入',
    '_b[/cut1]',
    "`n'",
    '$n',
    'r(N)',
    'x[_n-1]',
  );
  const gap = fc.constantFrom('', '', ' ', ' ///\n    ', ' /* per */ ');
  const operator = fc
    .tuple(gap, fc.constantFrom('/', '/', '/', '*', '+', '-', '^', '& ~'), gap)
    .map((parts) => parts.join(''));
  const { formula } = fc.letrec((tie) => ({
    term: fc.oneof(
      { maxDepth: 3 },
      name,
      tie('formula').map((inner) => `(${inner})`),
    ),
    formula: fc
      .tuple(tie('term'), fc.array(fc.tuple(operator, tie('term')), { maxLength: 3 }))
      .map((parts) => parts.flat(2).join('')),
  }));
  const opening = fc.constantFrom(
    'gen x = ',
    'quietly replace x=',
    'bysort id: egen x = ',
    'display ',
    'local a = ',
    '. scalar s = ',
    'keep if 1 < ',
  );
  fc.assert(
    fc.property(opening, formula, (start, rest) => {
      fc.pre(rest.length < 400);
      expect(mask(start + rest)).toBe(start + rest);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
