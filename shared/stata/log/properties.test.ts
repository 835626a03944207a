import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CAPTURED, doFileOf, FAILING, HASH, PASSING } from '../../../e2e/support/stata-shapes.ts';
import { cutCode } from '../code/commands.ts';
import { readSteps, StepReader } from './step-reader.ts';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });
const pieces = fc.array(fc.constantFrom(...Object.values(PASSING), ...Object.values(CAPTURED)), { maxLength: 8 });
const failure = fc.constantFrom(...Object.values(FAILING));
const read = (log, code) => readSteps(log, { call: HASH, code: code === null ? null : cutCode(code) });

function heard(chunks, options) {
  const events = [];
  const note =
    (kind) =>
    (...details) =>
      events.push([kind, structuredClone(details)]);
  const listener = Object.fromEntries(['begin', 'output', 'error', 'timed', 'end'].map((kind) => [kind, note(kind)]));
  const reader = new StepReader({ ...options, listeners: [listener] });
  for (const chunk of chunks) reader.push(chunk).peek();
  return { reading: reader.finish(), events };
}

test('any do-file that works ends, with every step aligned and every captured error counted', () => {
  holds(pieces, (shapes) => {
    const { code, log } = doFileOf(shapes);
    const { ending, stepCount, alignedCount, ignoredCount } = read(log, code);
    expect(ending).toEqual({ state: 'ended', earlyExit: null });
    expect(alignedCount).toBe(stepCount);
    expect(ignoredCount).toBe(shapes.filter((shape) => Object.values(CAPTURED).includes(shape)).length);
    expect(read(log, null).ending.state).toBe('ended');
  });
});

test('any do-file that fails stops at the lines of its failure', () => {
  holds(pieces, failure, (shapes, failing) => {
    const { code, log } = doFileOf(shapes, failing);
    const before = shapes.reduce((lines, shape) => lines + shape.code.split('\n').length - 1, 0);
    const { error } = read(log, code).ending;
    expect(error).toMatchObject({ returnCode: 111, message: 'variable x not found' });
    expect(error.step.codeLines).toEqual(failing.lines.map((line) => line + before));
    expect(read(log, null).ending.state).toBe('stopped');
  });
});

test('a log that is cut short never turns into a success', () => {
  const property = fc.property(
    pieces,
    fc.option(failure, { nil: undefined }),
    fc.boolean(),
    (shapes, failing, hasCode) => {
      const { code, log } = doFileOf(shapes, failing);
      const options = { call: HASH, code: hasCode ? cutCode(code) : null };
      const lastLength = failing ? log.length : log.lastIndexOf('\nend of do-file');
      for (let length = log.indexOf('.do"'); length <= lastLength; length++) {
        if (readSteps(log.slice(0, length), options).ending.state === 'ended') expect.fail(log.slice(0, length));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

const TOKENS = [
  '. ',
  '> ',
  '  2. ',
  '\n',
  '\n',
  '\r\n',
  '{',
  '}',
  '{...}',
  '{p}',
  '{err}',
  '///',
  '/*',
  '*/',
  '"',
  ';',
  ' ',
];
const WORDS = [
  'do a',
  'if 1 ',
  'foreach v in a ',
  'program p',
  'end',
  'cap noi ',
  '#d ;',
  'r(9);',
  'end of do-file',
  '工',
  'x',
];
const soup = fc
  .array(fc.constantFrom(...TOKENS, ...WORDS), { maxLength: 80, size: 'max' })
  .map((parts) => parts.join(''));
const anyDoFile = fc.oneof(pieces.map(doFileOf), fc.record({ code: soup, log: soup }));

test('any chunks give the same steps', () => {
  holds(
    anyDoFile,
    fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 }),
    fc.boolean(),
    ({ code, log }, sizes, smcl) => {
      const bytes = new TextEncoder().encode(log);
      const chunks = [];
      for (let at = 0; at < bytes.length; at += chunks.at(-1).length) {
        chunks.push(bytes.subarray(at, at + sizes[chunks.length % sizes.length]));
      }
      const options = { smcl, code: cutCode(code) };
      expect(heard(chunks, options)).toEqual(heard([bytes], options));
    },
  );
});

test('any code is cut in order, losing nothing, and its lines are all that steps are given', () => {
  holds(soup, soup, (code, log) => {
    const cut = cutCode(code);
    expect(
      cut.commands
        .map(({ source }) => source)
        .join('')
        .replace(/\s/g, ''),
    ).toBe(code.replace(/\s/g, ''));
    for (const [index, { first, last, block }] of cut.commands.entries()) {
      expect(first).toBeGreaterThanOrEqual(cut.commands[index - 1]?.last ?? 1);
      expect(last).toBeGreaterThanOrEqual(first);
      expect(block?.end ?? index).toBeGreaterThanOrEqual(index);
    }
    const steps = heard([new TextEncoder().encode(log)], { code: cut }).events.filter(([kind]) => kind === 'begin');
    for (const [, [{ codeLines }]] of steps) expect(codeLines?.[1] ?? 0).toBeLessThanOrEqual(cut.lineCount);
  });
});
