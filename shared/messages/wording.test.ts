import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { en } from './en.ts';
import { english } from './english.ts';
import { list, message } from './message.ts';

test('every English message is valid ICU', () => {
  for (const text of Object.values(en))
    expect(() => new IntlMessageFormat(text, 'en', {}, { ignoreTag: true }), text).not.toThrow();
});

test('counts take their plural, and lists their conjunction', () => {
  expect(english('common.runs', { count: 1200 })).toBe('1,200 runs');
  expect(english('common.quoted', { text: list([3, 4, 6], 'or') })).toBe('"3, 4 or 6"');
  expect(english('common.quoted', { text: list([1, 2, 3, 4], 'and', 3) })).toBe('"1, 2 and 2 more"');
});

test('a parameter stays text, and is masked before it is put in its place', () => {
  expect(english('common.quoted', { text: '{count} <b>' })).toBe('"{count} <b>"');
  const nested = message('common.quoted', { text: list(['a', message('common.quoted', { text: 'b' })]) });
  expect(english.masked((text) => text.toUpperCase())(nested)).toBe('"A and "B""');
});
