import { describe, expect, test } from 'vitest';
import { locateCommand } from './code-lines.ts';
import { classifyLines } from './log-lines.ts';
import { LogReader } from './log-reader.ts';
import { renderSmcl } from './smcl.ts';

const classify = (log, smcl = false) =>
  classifyLines(
    log.split('\n').map((text, index) => ({ text, offset: index, line: index + 1 })),
    smcl,
  );
const read = (log, smcl = false) => new LogReader().read(classify(log, smcl)).finish();

const OPENING = '. do "main.do"\n\n';
const CLOSING = '\n\n. log close _all\n closed on:   1 Sep 2026, 09:00:02';
const stoppedBy = (body, code) => `${OPENING}${body}\n\nend of do-file\n${code}${CLOSING}`;
const finished = (body) => `${OPENING}${body}\n\n. \nend of do-file${CLOSING}`;

describe('stops', () => {
  test.each([
    ['a plain error', '. sum age\nvariable age not found\nr(111);', 111, 5, 'sum age', 'variable age not found'],
    ['one digit', '. assert ok\nassertion is false\nr(9);', 9, 5, 'assert ok', 'assertion is false'],
    ['five digits and no message', '. exit 54321\nr(54321);', 54321, 4, 'exit 54321', null],
    ['timings', '. sum age\nno age\nr(111); t=0.02 09:00:01', 111, 5, 'sum age', 'no age'],
    ['a break', '. sleep 9000\n--Break--\nr(1);', 1, 5, 'sleep 9000', '--Break--'],
    [
      'a wrapped word',
      '. sum very_lo\n> ng\nvery_long no\n> t found\nr(111);',
      111,
      7,
      'sum very_long',
      'very_long not found',
    ],
    ['a continued command', '. reg y ///\n>     x\nno x\nr(111);', 111, 6, 'reg y x', 'no x'],
    ['a wrap inside the marker', '. reg y //\n> /\n>     x\nno x\nr(111);', 111, 7, 'reg y x', 'no x'],
    ['an explained error', '. use a\n(note)\nno room\n    Try less.\nr(901);', 901, 7, 'use a', 'no room Try less.'],
    [
      'a loop, echoed whole, that repeats the code',
      '. foreach v in a b {\n  2.   sum x\n  3.   count\n  4. }\nno x\nr(111);\nr(111);',
      ...[111, 8, 'foreach v in a b {', 'no x'],
    ],
    ['a nested do-file', '. do inner\n\n. sum x\nno x\nr(111);\n\nend of do-file\nr(111);', 111, 7, 'sum x', 'no x'],
    [
      'a missing nested do-file',
      '. do gone\nfile gone.do not found\nr(601);',
      601,
      5,
      'do gone',
      'file gone.do not found',
    ],
    [
      'Mata',
      '. mata:\n: f()\n    <istmt>:  3499  f() not found\nr(3499);',
      3499,
      6,
      'f()',
      '<istmt>: 3499 f() not found',
    ],
  ])('%s', (_, body, return_code, line, command, message) => {
    expect(read(stoppedBy(body, `r(${return_code});`)).stop).toMatchObject({ return_code, line, command, message });
  });

  test.each(['{search r(604):r(604);}', '{txt}{search r(604), local:r(604);}'])('SMCL spells it %s', (code) => {
    const log = `{smcl}\n{com}. do main\n{txt}\n{com}. log using a\n{err}log file {bf:already} open\n${code}\n\n{txt}end of do-file\n${code}`;
    expect(read(log, true).stop).toMatchObject({ return_code: 604, line: 6, message: 'log file already open' });
  });

  test('a log that breaks off just before the repeat still shows the stop', () => {
    expect(read(`${OPENING}. sum x\nno x\nr(111);\n\nend of do-file`).stop?.return_code).toBe(111);
  });
});

describe('what is not a stop', () => {
  test.each([
    ['a comment', '. * this used to give r(111);'],
    ['prose', '. type notes.txt\nwe saw r(111); last week'],
    ['a returned value', '. display r(N);\n74'],
    ['an option', '. graph bar y, bar(1, color(red))'],
    ['a note', '. save a, replace\n(file a.dta not found)\nfile a.dta saved'],
    ['a captured error', '. capture noisily sum x\nvariable x not found'],
    ['a displayed code', '. display "r(198);"\nr(198);'],
    ['a captured do-file', '. capture noisily do inner\n\n. sum x\nno x\nr(111);\n\nend of do-file\n\n. count\n  3'],
  ])('%s', (_, body) => {
    expect(read(finished(body))).toMatchObject({ stop: null, end: 'ended' });
  });

  test('a typo at the prompt', () => {
    const log = `. sumarize\ncommand sumarize is unrecognized\nr(199);\n\n${finished('. count\n  3')}`;
    expect(read(log)).toMatchObject({ stop: null, end: 'ended' });
  });
});

test.each([
  ['no footer', `${OPENING}. count\n  3\n\n. \nend of do-file\n`, 'ended'],
  ['an exit after the end', `${OPENING}. \nend of do-file\n\n. exit, clear`, 'ended'],
  ['a cut in a command', `${OPENING}. bootstrap: reg y x\n(running`, 'cut_off'],
  ['a cut after a nested do-file', `${OPENING}. do inner\n\n. \nend of do-file\n`, 'cut_off'],
  ['a cut after a captured do-file', `${OPENING}. cap noi do inner\n\n. \nend of do-file\n`, 'cut_off'],
  [
    'a cut after a do-file in a loop',
    `${OPENING}. foreach f in a b {\n  2. do part\n  3. }\n\n. \nend of do-file\n`,
    'cut_off',
  ],
  ['a finished loop of do-files', finished('. foreach f in a {\n  2. do part\n  3. }\n\n. \nend of do-file'), 'ended'],
  ['a do-file that was captured and not found', finished('. cap noi do gone\nfile gone.do not found'), 'ended'],
  ['a do-file in a branch that was not taken', finished('. if 0 {\n.     do inner\n. }'), 'ended'],
  ['a do-file that was kept quiet', finished('. capture do inner'), 'ended'],
  ['a log closed by the do-file', `${OPENING}. capture log close _all\n closed on:   1 Sep 2026`, 'closed'],
  ['a log of its own closed by the do-file', finished('. log close mine\n\n. count\n  3'), 'ended'],
  ['nothing at all', '', 'cut_off'],
])('the end of a log with %s', (_, log, end) => {
  expect(read(log)).toMatchObject({ stop: null, end });
});

test.each([20, 45, 79])('the hash of the snapshot is read across wraps at column %i', (width) => {
  const hash = 'ab12'.repeat(16);
  const echo = `. do "C:\\My Study\\objects\\${hash}.do"`.match(new RegExp(`.{1,${width}}`, 'g')).join('\n> ');
  expect(read(echo).hashes).toEqual([hash]);
});

test('commands, output and errors are told apart', () => {
  const log = '{com}. list ///\n> a\n{txt}\n  1. | 5 |\n{com}. sum {...}\nb\n{err}no b';
  expect(classify(log, true).map(({ kind, text }) => `${kind} ${text}`)).toEqual([
    'command . list ///',
    'command > a',
    'output ',
    'output   1. | 5 |',
    'command . sum b',
    'error no b',
  ]);
});

test.each([
  ['{hline 3}{c +}{hline 2}', '---+--'],
  ['a{col 5}b{space 2}c', 'a   b  c'],
  ['{ralign 6:{res:1.5}}', '   1.5'],
  ['{c -(}x{c )-}', '{x}'],
  ['{browse "https://example.org":site} {help regress}', 'site regress'],
  ['{* hidden}{dup 3:ab}', 'ababab'],
  ['} {never closed', '} {never closed'],
  ['{space 999999999}', ' '.repeat(255)],
])('SMCL %s is rendered', (source, text) => {
  expect(renderSmcl(source, 'text').text).toBe(text);
});

test.each([
  ['LF', 'use a\nreg y x\n', 2],
  ['CRLF', 'use a\r\n  reg  y x\r\n', 2],
  ['bare CR', 'use a\r\rreg y x', 3],
  ['a continuation', 'use a\nreg y /// outcome\n  x\n', 2],
  ['the command twice', 'reg y x\nreg y x\n', null],
  ['no such command', 'use a\n', null],
])('the failing command is located in code with %s', (_, code, line) => {
  expect(locateCommand(code, 'reg y x')).toBe(line);
});

describe('a do-file that prints another log', () => {
  const printed = `. type old.log\n. do "x/${'a'.repeat(64)}.do"\n\n. sum age\nno age\nr(111);\n\nend of do-file\nr(111);\n`;

  test('does not take over its stop or its code', () => {
    expect(read(finished(`${printed}\n. sum wage`))).toMatchObject({ stop: null, end: 'ended', hashes: [] });
  });

  test('still shows a stop of its own', () => {
    expect(read(stoppedBy(`${printed}\n. use gone\nno file\nr(601);`, 'r(601);')).stop?.return_code).toBe(601);
  });
});
