import fc from 'fast-check';
import { expect, test } from 'vitest';
import { complete } from './complete.ts';
import { isSelected, selectedValues, toggleValue, withValues } from './edit.ts';
import { parseTerms, writeTerm } from './syntax.ts';

test.each([
  ['', 'status:failed'],
  ['table2', 'table2 status:failed'],
  ['status:blocked "a  b"', 'status:blocked,failed "a  b"'],
  ['a Status:FAILED,blocked b', 'a status:blocked b'],
  ['status:failed', ''],
  ['-status:running', '-status:running status:failed'],
  ['-status:failed,running', '-status:running status:failed'],
  ['code:"half typed', 'code:"half typed" status:failed'],
])('toggling status:failed turns %j into %j', (query, expected) => {
  expect(toggleValue(query, 'status', 'failed')).toBe(expected);
});

test('a negated value is not selected', () => {
  expect(['help', 'read_log'].map((tool) => isSelected('tool:HELP -tool:read_log', 'tool', tool))).toEqual([
    true,
    false,
  ]);
});

test('new values take the place of every term of their key', () => {
  expect(withValues('tool:a x tool:b', 'tool', ['c d'])).toBe('tool:"c d" x');
});

test('any values are read back as they were written', () => {
  const value = fc.string({ unit: fc.constantFrom(...'a工 ,":-/\\“”\n'), minLength: 1 });
  const roundTrip = (values) => {
    const query = `x ${writeTerm('file', ...values)} y`;
    expect(parseTerms(query)).toHaveLength(3);
    expect(selectedValues(query, 'file')).toEqual(values);
  };
  fc.assert(fc.property(fc.array(value, { minLength: 1, maxLength: 3 }), roundTrip), { seed: 1, numRuns: 500 });
});

const KNOWN = {
  client: [{ value: 'Desk Agent', count: 1200 }],
  status: [{ value: 'blocked', count: 3 }],
};

/** The caret is written as `|`. */
test.each([
  ['sta|', ['status:|', 'stage:|']],
  ['a -ou| b', ['a -outcome:| b']],
  ['status:blo| b', ['status:blocked |b']],
  ['status:failed,ti|', ['status:failed,timeout |']],
  ['decision:warned,|', ['decision:warned,prevented |', 'decision:warned,inconsistent |']],
  ['decision:WARNED,|', ['decision:WARNED,prevented |', 'decision:WARNED,inconsistent |']],
  ['client:"desk a|', ['client:"Desk Agent" |']],
  ['after:|', ['after:1h |', 'after:24h |', 'after:7d |']],
  ['status:blocked|', []],
  ['failed|', ['result:failed |', 'outcome:step_failed |']],
  ['status：blo|', ['status:blocked |']],
  ['"sta|', []],
  ['__proto__:|', []],
])('%s can be completed as %j', (typed, expected) => {
  const offers = complete(typed.replace('|', ''), typed.indexOf('|'), KNOWN);
  expect(offers.map(({ query, caret }) => `${query.slice(0, caret)}|${query.slice(caret)}`)).toEqual(expected);
});

test('an offered value shows its count', () => {
  expect(complete('client:', 7, KNOWN)).toMatchObject([{ label: 'Desk Agent', detail: { params: { count: 1200 } } }]);
});

test('a key that is chosen just before another term does not swallow it', () => {
  expect(complete('table2', 0, KNOWN)[0]).toMatchObject({ query: 'is: table2', caret: 3 });
});
