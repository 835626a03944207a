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
test.each(['/', '\\', ' /a', '/a', 'C:\\', ' //a ', '/home/', '/home/ada', '\\/', 'a:///', '~/ '])(
  'a megabyte of %j is masked without a hang',
  (piece) => {
    expect(mask(`x ${piece.repeat(1_000_000 / piece.length)}\n/srv/secret/a.do`).slice(-7)).toBe('\n…/a.do');
  },
);
