import { expect, test } from 'vitest';
import { cutCode } from './commands.ts';
import { logsOpenedIn } from './own-logs.ts';

const cut = (code) =>
  cutCode(code).commands.flatMap(({ text, first, last }) => (text ? `${first}-${last} ${text}` : []));

test.each([
  ['LF, CRLF, bare CR and a BOM', '\uFEFFa\r\n\rb\n  c  d', ['1-1 a', '3-3 b', '4-4 c d']],
  ['a continuation with a comment', 'reg y /// outcome\n  x // note\n', ['1-2 reg y x']],
  ['nested comments', 'a /* x /* y */\n z */ b\nc', ['1-2 a b', '3-3 c']],
  ['a comment that is continued', '* a ///\nb\nc', ['3-3 c']],
  ['a comment that opens another', '* see data/*.csv\nb\n*/\nc', ['4-4 c']],
  ['slashes that are no comment', 'use http://a.b/c\ndir "a/*  // b"', ['1-1 use http://a.b/c', '2-2 dir "a/*  // b"']],
  ['compound quotes', 'di `"a " // b"\' // c', ['1-1 di `"a " // b"\'']],
  ['a quote that is never closed', 'di "a\nb // c', ['1-1 di "a', '2-2 b']],
  [
    'semicolons',
    '#d ;\na\n b; di ";";\n* x\ny;\n#d cr\nc;',
    ['1-1 #d ;', '2-3 a b', '3-3 di ";"', '6-6 #d cr', '7-7 c;'],
  ],
  ['Python', 'python:\nx = "/*" # /*\nend\nb', ['1-1 python:', '3-3 end', '4-4 b']],
])('code with %s is cut', (_, code, commands) => {
  expect(cut(code)).toEqual(commands);
});

test('each block knows where it ends', () => {
  const code = 'qui forv i = 1/2 {\n if 1 {\n }\n}\nprogram drop p\nprogram p\n while 1 {\nend\nmata\nend\ncap {';
  const blocks = cutCode(code).commands.flatMap(({ block }, index) =>
    block ? `${block.kind} ${index}-${block.end}` : [],
  );
  expect(blocks).toEqual(['loop 0-3', 'branch 1-2', 'program 5-7', 'passage 8-9', 'group 10-10']);
});

test.each([
  ['log using a', 'a.smcl'],
  ['log using "logs/a b", replace text', 'logs/a b.log'],
  ['global root "C:/study"\nlocal logs "$root/logs"\nlog using "`logs\'/a.log"', 'C:/study/logs/a.log'],
  ['cd code\nlog using ../a.txt', 'code/../a.txt'],
  ['local day : display %td today()\nlog using "run_`day\'.log"', 'run_*.log'],
])('%j opens the log %s', (code, path) => {
  expect(logsOpenedIn(cutCode(code))).toMatchObject([{ path }]);
});
