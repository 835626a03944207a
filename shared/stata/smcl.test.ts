import { expect, test } from 'vitest';
import { classifyLines } from './log-lines.ts';
import { renderSmcl } from './smcl.ts';

const classify = (log, smcl = false) =>
  classifyLines(
    log.split('\n').map((text, index) => ({ text, offset: index, line: index + 1 })),
    smcl,
  );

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
  ['工资{col 7}b{ralign 5:年}', '工资  b   年'],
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
