import { describe, expect, test } from 'vitest';
import { CAPTURED, CLOSING, doFileOf, FAILING, HASH, OPENING, PASSING } from '../../../e2e/support/stata-shapes.ts';
import { cutCode } from '../code/commands.ts';
import { calledHash } from './heading.ts';
import { readSteps, StepReader } from './step-reader.ts';

const END = `. \nend of do-file\n${CLOSING}`;
const read = (log, code, options) => readSteps(OPENING + log, { call: HASH, code: code && cutCode(code), ...options });
const stopIn = (log, code) => read(`${log}\n\nend of do-file\n${/r\(\d+\);/.exec(log)}\n${CLOSING}`, code).ending.error;

function stepsIn(log, code, options) {
  const steps = [];
  const listener = {
    begin: (step) => steps.push({ ...step, output: [] }),
    output: ({ text }) => text && steps.at(-1).output.push(text),
    timed: (step, { seconds }) =>
      Object.assign(
        steps.find(({ line }) => line === step.line),
        { seconds },
      ),
  };
  read(log, code, { listeners: [listener], ...options });
  return steps;
}

describe('the message', () => {
  test.each([
    ['is one line', '. sum x\nno x\nr(111);', 'no x'],
    ['is joined where it wrapped', '. sum x\nvery_long no\n> t found\nr(111);', 'very_long not found'],
    [
      'keeps its first line',
      '. plot y, at(7)\n7 invalid name\n(error in at())\nr(198);',
      '7 invalid name (error in at())',
    ],
    [
      'keeps the count of assert',
      '. assert a\n3 contradictions\nassertion is false\nr(9);',
      '3 contradictions assertion is false',
    ],
    [
      'keeps the complaint before it',
      '. mean y, over(g)\nvariable g not found\ninvalid over()\nr(111);',
      'variable g not found invalid over()',
    ],
    ['leaves out what a program printed first', '. main\nModel A\nno observations\nr(2000);', 'no observations'],
    ['leaves out a table', ". main\n99%      0     Kurtosis\ninvalid 'x'\nr(198);", "invalid 'x'"],
    ['leaves out notes', '. use a\n(Survey)\nno room\nr(901);', 'no room'],
    ['leaves out progress', '. fit y\nFold 2 of 5 ...\nno overlap\nr(498);', 'no overlap'],
    [
      'leaves out explanations and drawings',
      '. reshape\nnot unique\n    Your data are long.\n\n   +--+\n   |i |\n   +--+\n    Type more.\nr(9);',
      'not unique',
    ],
    [
      'keeps the rest of a paragraph',
      '. use a\nfile\n    /Long/a.dta not\n    found\nr(601);',
      'file /Long/a.dta not found',
    ],
    [
      'leaves out a trace',
      '. p\n  ----- begin p ---\n  - local a = 1 +\ninvalid syntax\n  ----- end p ---\nr(198);',
      'invalid syntax',
    ],
    ['is a break', '. sleep 9000\n--Break--\nr(1);', '--Break--'],
    [
      "is Mata's",
      '. mata:\n: 1\n  1\n\n: f()\n    <istmt>:  3499  f() not found\n(1 line skipped)\n-----\nr(3499);',
      '<istmt>: 3499 f() not found',
    ],
    ['is absent after exit', '. exit 219308\nr(219308);', null],
    ['is not what a loop printed', '. while 1 {\n  2. di "fine"\n  3. if 1 exit 459\n  4. }\nfine\nr(459);', null],
    [
      'is what a loop announced',
      '. while 1 {\n  2. di as err "bad `i\'"\n  3. exit 459\n  4. }\nfine\nbad 2\nr(459);',
      'bad 2',
    ],
    [
      'is what was announced before exit',
      '. if _rc {\n.   di as error "build it"\nbuild it\n.   exit 601\nr(601);\n. }\nr(601);',
      'build it',
    ],
  ])('%s', (_, log, message) => {
    expect(stopIn(log)).toMatchObject({ message, returnCode: Number(/r\((\d+)/.exec(log)[1]) });
  });

  test.each(['{search r(604):r(604);}', '{txt}{search r(604), local:r(604);}'])('is red in SMCL, above %s', (code) => {
    const log = `{smcl}\n{com}. log using a\n{txt}working\n{err}{p 0 4 2}\nlog file {bf:already}\nopen\n{p_end}\n${code}\n\n{txt}end of do-file\n${code}`;
    expect(readSteps(log, { smcl: true }).ending.error).toMatchObject({
      returnCode: 604,
      line: 8,
      message: 'log file already open',
    });
  });
});

describe('the ending', () => {
  test.each(Object.entries(FAILING))('of %s is a stop at its lines', (_, failing) => {
    const { code, log } = doFileOf([], failing);
    expect(readSteps(log, { call: HASH, code: cutCode(code) }).ending.error.step.codeLines).toEqual(failing.lines);
  });

  test.each([
    ['nested', 'inner'],
    ['nestedByProgram', 'inner'],
    ['plain', null],
  ])('of %s names the do-file %s', (name, doFile) => {
    const { code, log } = doFileOf([], FAILING[name]);
    expect(readSteps(log, { call: HASH, code: cutCode(code) }).ending.error.doFile).toBe(doFile);
  });

  test.each(Object.entries(CAPTURED))('after a captured %s is a success with an ignored error', (_, { code, log }) => {
    expect(read(log + END, code)).toMatchObject({
      ending: { state: 'ended' },
      ignored: [{ message: 'variable x not found' }],
    });
  });

  test('in Mata is at the line that Mata echoed', () => {
    const log = '. mata:\n: x = 1\n\n: f(x)\n    <istmt>:  3499  f() not found\nr(3499);';
    expect(stopIn(log, 'mata:\nx = 1\nf(x)\nend\n').step).toMatchObject({ command: 'f(x)', codeLines: [3, 3] });
  });

  test('of a log that was opened under #delimit ; is read by that rule', () => {
    const code = cutCode('#d ;\nlog using a;\nsum a\n b;\nlog close;\n');
    const reading = readSteps('. sum a\n>  b;\n\n. log close;\n', { code, from: 2 });
    expect(reading).toMatchObject({ ending: { state: 'ended' }, alignedCount: 2 });
  });

  test('is no line when the log is not of this code', () => {
    expect(stopIn('. count\n\n. sum x\nno x\nr(111);', 'use a\nsum x\n').step.codeLines).toBeNull();
  });

  test.each([
    ['with commands to come', 'if 1 {\n  exit\n}\nsum a\n', '. if 1 {\n.   exit\n', [2, 2]],
    ["before the server's own last command", 'exit\nlog close _all\nsum a\n', '. exit\n', [1, 1]],
    ['inside a loop', 'while 1 {\n  exit\n}\nsum a\n', '. while 1 {\n  2.   exit\n  3. }\n', [1, 3]],
    ['on the last line', 'exit\n* notes\n', '. exit\n', undefined],
  ])('at an exit %s', (_, code, log, lines) => {
    const { ending } = read(`${log}\nend of do-file\n${CLOSING}`, code);
    expect([ending.state, ending.earlyExit?.codeLines]).toEqual(['ended', lines]);
  });

  test.each([
    ['on its last line', 'capture log close _all\nexit\n', '. capture log close _all\n', 'ended'],
    ['with more to do', 'capture log close _all\nsum a\n', '. capture log close _all\n', 'closed'],
    ["that is not the server's, which may yet fail", 'log close\n', '. log close\n', 'cut_off'],
    ['inside a quiet block', 'qui {\nlog close _all\nsum a\n}\n', '. qui {\n', 'closed'],
    ['and then closes one that is not open', 'log close _all\nlog close\n', '. log close _all\n', 'closed'],
    ['by leaving Stata', 'exit, STATA clear\n', '. exit, STATA clear\n', 'ended'],
    ['with no code to say what follows', null, '. log close _all\n', 'closed'],
  ])('at a do-file that closes a log %s', (_, code, log, state) => {
    expect(read(log, code).ending.state).toBe(state);
  });

  test('is not undone by what the server runs afterwards', () => {
    const log = '. count\n\n. \nend of do-file\n\n. graph dir\nno graphs\nr(111);\n\n. log close\n';
    expect(read(log, 'count\n')).toMatchObject({ ending: { state: 'ended' }, ignoredCount: 0, stepCount: 1 });
  });

  test('is not taken from a do-file that an installed command ran', () => {
    const log = '. build\n\n. count\n\n. \nend of do-file\n';
    expect(read(log, 'build\n').ending.state).toBe('cut_off');
    expect(read(`${log}\n${END}`, 'build\n').ending.state).toBe('ended');
  });

  test('is not taken from another log that the do-file prints', () => {
    const printed = '. type old.log\n. sum age\nno age\nr(111);\n\nend of do-file\nr(111);\n\n';
    const code = 'type old.log\nuse gone\n';
    expect(read(printed, code).ending.state).toBe('cut_off');
    expect(read(`${printed}. use gone\n\n${END}`, code)).toMatchObject({ ending: { state: 'ended' }, ignoredCount: 0 });
    expect(read(`${printed}. use gone\nno file\nr(601);\n\nend of do-file\n`, code).ending.error.returnCode).toBe(601);
  });

  test.each([
    ['', 'empty'],
    ['a\0b', 'binary'],
    ['. do other.do\n\n. \nend of do-file\n', 'foreign'],
  ])('of %j is %s', (log, state) => {
    expect(readSteps(log, { call: HASH }).ending.state).toBe(state);
  });
});

describe('steps', () => {
  test('a loop is one step, with its body and then its output', () => {
    expect(stepsIn(PASSING.loop.log)).toMatchObject([
      { command: 'foreach v in a b {', body: ["list `v'"], output: ['  1. | 5 |', '  1. | 6 |'], line: 6 },
    ]);
  });

  test('the body of a quiet block comes from the code', () => {
    const { code, log } = PASSING.quietBlock;
    expect(stepsIn(log, code)).toMatchObject([{ body: ['count'], codeLines: [1, 3] }]);
  });

  test('commands that were only echoed, after an error, are none', () => {
    expect(stepsIn(CAPTURED.block.log).map(({ command }) => command)).toEqual(['capture noisily {', 'sum x']);
  });

  test('those of a do-file in a loop are nested, even if it begins as the code goes on', () => {
    const log = `. while 1 {\n  2. do a\n  3. }\n\n. clear\n\n. use a\n\n. \nend of do-file\n\n. clear\n\n. count\n\n${END}`;
    const steps = stepsIn(log, 'while 1 {\n do a\n}\nclear\ncount\n');
    expect(steps.slice(2).map(({ depth, codeLines }) => `${depth} ${codeLines}`)).toEqual(['1 1,3', '0 4,4', '0 5,5']);
  });

  test('without the code, a wrap inside a comment is told from the next line by its width', () => {
    const full = `. reg y /// ${'x'.repeat(67)}`;
    expect(stepsIn(`${full}\n>  more words\n>     z, robust\n`)[0].command).toBe('reg y z, robust');
  });

  test('each has the time that Stata printed, and a call has that of its whole do-file', () => {
    const log = '. do a\n\n. count\n  7\nr; t=0.25 09:00:01\n\n. \nend of do-file\nr; t=1.50 09:00:02\n';
    expect(stepsIn(log)).toMatchObject([{ seconds: 1.5 }, { seconds: 0.25, output: ['  7'], depth: 1 }]);
  });

  test('a running command is known before it has printed anything', () => {
    const reader = new StepReader({ call: HASH, code: cutCode('count\n\nbootstrap: reg y\n') });
    reader.push(new TextEncoder().encode(`${OPENING}. count\n\n. \n. bootstrap: reg y\n`));
    expect(reader.peek().latest).toMatchObject({ command: 'bootstrap: reg y', codeLines: [3, 3] });
  });

  test('a line of any length is cut, and the rest keep their places', () => {
    const [, last] = stepsIn(`. list\n${'工'.repeat(100_000)}\n. count\n`);
    expect(last).toMatchObject({ line: 8, offset: OPENING.length + 300_008 });
  });
});

test('a log that is not UTF-8 says so, in whichever encoding it is read', () => {
  const log = Buffer.concat([
    Buffer.from('. tab a\n'),
    Buffer.from('b5d8c7f8', 'hex'),
    Buffer.from('\nr(111);\n\nend of do-file\n'),
  ]);
  expect(readSteps(log).notUtf8).toBe(true);
  expect(readSteps(log, { encoding: 'gbk' })).toMatchObject({ notUtf8: true, ending: { error: { message: '地区' } } });
  expect(readSteps(Buffer.from('. di "工资"\n工').subarray(0, -1)).notUtf8).toBe(false);
});

test.each([
  ['CRLF and a byte order mark', (log) => `\uFEFF${log.replaceAll('\n', '\r\n')}`],
  ['padded lines', (log) => log.replaceAll('\n', '  \n')],
])('a log with %s gives the same stop', (_, change) => {
  const { code, log } = doFileOf([PASSING.continued, PASSING.loop], FAILING.nested);
  const changed = change(log.replace(HASH, `${HASH.slice(0, 9)}\n> ${HASH.slice(9)}`));
  expect(readSteps(changed, { call: calledHash(changed), code: cutCode(code) }).ending.error).toMatchObject({
    message: 'variable x not found',
    doFile: 'inner',
    step: { codeLines: [8, 8] },
  });
});

test.each([20, 45, 79])('the hash of the saved code is read across wraps at column %i', (width) => {
  const echo = `. do "C:\\My Study\\objects\\${HASH}.do"`.match(new RegExp(`.{1,${width}}`, 'g')).join('\r\n> ');
  expect(calledHash(echo)).toBe(HASH);
});
