import { expect, test } from 'vitest';
import { english } from './english.ts';
import { wordingIn } from './languages.ts';
import { list, message } from './message.ts';

test('counts take their plural, and lists their conjunction', () => {
  expect(english('common.runs', { count: 1200 })).toBe('1,200 runs');
  expect(english('common.quoted', { text: list([3, 4, 6], 'or') })).toBe('"3, 4 or 6"');
  expect(english('common.quoted', { text: list([1, 2, 3, 4], 'and', 3) })).toBe('"1, 2 and 2 more"');
});

test('Chinese has its own quotes, lists and units, and no space between sentences', async () => {
  const say = await wordingIn('zh');
  expect(say('common.runs', { count: 1200 })).toBe('1,200 次运行');
  expect(say('common.quoted', { text: list([1, 2, 3, 4], 'and', 3) })).toBe('“1、2、另外 2 项”');
  expect(say('duration.minutes', { large: 2, small: '05' })).toBe('2分05秒');
  expect([say('log.note.notOwn'), say('summary.reading')].join(say.gap)).toBe('这不是本次运行的输出。日志仍在读取中。');
});

test('a parameter stays text, and is masked before it is put in its place', () => {
  expect(english('common.quoted', { text: '{count} <b>' })).toBe('"{count} <b>"');
  const nested = message('common.quoted', { text: list(['a', message('common.quoted', { text: 'b' })]) });
  expect(english.masked((text) => text.toUpperCase())(nested)).toBe('"A and "B""');
});
