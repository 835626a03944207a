import { expect, test } from 'vitest';
import { criticalValue, pValue } from './estimation.ts';
import { type Fault, Stata } from './stata.ts';

const NO_X: Fault = { at: 'list x', error: { rc: 111, message: 'variable x not found' } };

/** Returns the files afterwards, and what the log holds after the line that began the do-file. */
function run(code: string, others: Record<string, string> = {}) {
  const files: Record<string, string> = { ...others, '/study/main.do': code };
  const disk = {
    read: (path: string) => files[path],
    replace: (path: string, text: string) => Object.assign(files, { [path]: text }),
    append: (path: string, text: string) => Object.assign(files, { [path]: files[path] + text }),
  };
  const stata = new Stata(disk, '/study', [NO_X]);
  let now = new Date(2026, 0, 2, 9).getTime();
  for (const next of ['log using run.log', 'do main'].flatMap((line) => stata.type(line))) {
    if (typeof next === 'function') next(new Date(now));
    else now += 250 * next.effort;
  }
  return { files, log: files['/study/run.log']?.split('. do main\n\n')[1] ?? '' };
}

const END = '. \nend of do-file\n\n';
const STOP = '\nend of do-file\n\nr(111);\n\n';

test.each([
  ['comments', '* a\n/* b\nc */ display "d" // e', `. * a\n. /* b\n> c */ display "d" // e\nd\n\n${END}`],
  ['a wrap', `display "${'a'.repeat(110)}"`, `. display "${'a'.repeat(109)}\n> a"\n${'a'.repeat(110)}\n\n${END}`],
  [
    'a loop',
    'foreach v in a b {\n* c\ndisplay "`v\'"\n}',
    `. foreach v in a b {\n  2. * c\n. display "\`v'"\n  3. }\na\nb\n\n${END}`,
  ],
  ['an error', 'list x\ndisplay 1', `. list x\nvariable x not found\nr(111);\n${STOP}`],
  [
    'an error in a loop',
    'forvalues i = 1/2 {\nlist x\n}',
    `. forvalues i = 1/2 {\n  2. list x\n  3. }\nvariable x not found\nr(111);\n${STOP}`,
  ],
  ['capture', 'capture list x', `. capture list x\n\n${END}`],
  ['capture noisily', 'capture noisily list x', `. capture noisily list x\nvariable x not found\n\n${END}`],
  [
    'a captured block',
    'cap noi {\nlist x\ndisplay 1\n}',
    `. cap noi {\n. list x\nvariable x not found\nr(111);\n. display 1\n. }\n\n${END}`,
  ],
  ['quietly', 'quietly regress y z', `. quietly regress y z\n\n${END}`],
  ['exit', 'exit\ndisplay 1', '. exit\n\nend of do-file\n\n'],
  ['times', 'set rmsg on', `. set rmsg on\nr; t=0.25 09:00:00\n\n. \nend of do-file\nr; t=0.25 09:00:00\n\n`],
  [
    'a nested do-file',
    'do inner',
    `. do inner\n\n. list x\nvariable x not found\nr(111);\n\nend of do-file\nr(111);\n${STOP}`,
  ],
  [
    'a second unnamed log',
    'log using own',
    `. log using own\nlog file already open\nr(604);\n${STOP.replace('111', '604')}`,
  ],
])('it prints %s as Stata does', (_, code, expected) => {
  expect(run(code, { '/study/inner.do': 'list x' }).log).toBe(expected);
});

test('a do-file can close the log and keep its own', () => {
  const { log, files } = run('capture log close\nlog using "own.log", text\ndisplay 1');
  expect(log).toBe('. capture log close\n');
  expect(files['/study/own.log']).toMatch(/name: {2}<unnamed>.*\. display 1\n1\n/s);
});

test('it writes inside the project only', () => {
  const { log, files } = run('save a\nsave ../b\nsave "/etc/c"\nsave "C:\\d"\ncd ..\nsave e\nlog using f, name(f)');
  expect(log).toContain('file ../b.dta saved');
  expect(Object.keys(files).sort()).toEqual(['/study/a.dta', '/study/main.do', '/study/run.log']);
});

test('results change with the data, and only then', () => {
  const model = 'use panel\nregress y z';
  const { files, log } = run('use panel\nkeep if metro == 1\nsave panel');
  const count = (text: string, pattern: RegExp) => Number(pattern.exec(text)?.[1]?.replace(',', ''));
  const [before, after] = [run(model).log, run(model, files).log];

  expect(run(model).log).toBe(before);
  const lost = count(before, /obs += +(\S+)/) - count(after, /obs += +(\S+)/);
  expect(lost).toBe(count(log, /\((\S+) observations deleted/));
});

test('a row of a table agrees with itself, and with the tables of t', () => {
  const row = /ln_mw \|(.*)/.exec(run('regress ln_emp ln_mw, vce(cluster state)').log)?.[1] ?? '';
  const [b = 0, se = 0, t, , low, high] = row.trim().split(/ +/).map(Number);
  expect(t).toBeCloseTo(b / se, 2);
  expect(low).toBeCloseTo(b - 2.008559 * se, 6);
  expect(high).toBeCloseTo(b + 2.008559 * se, 6);
  expect(criticalValue(50)).toBeCloseTo(2.008559, 5);
  expect([2.008559, 1.675905, 2.677793].map((value) => pValue(value, 50).toFixed(3))).toEqual([
    '0.050',
    '0.100',
    '0.010',
  ]);
});
