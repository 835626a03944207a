import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hitsIn, wrappedPattern } from './wrapped-search.ts';

const marked = (lines, text) =>
  [...hitsIn(lines, wrappedPattern(text))].map(({ index, from, to }) => [index, lines[index].slice(from, to)]);

test('a word that Stata wrapped is marked on both of its lines', () => {
  expect(marked(['', '. regress wage i.', '> region age'], 'I.REGION')).toEqual([
    [1, 'i.'],
    [2, 'region'],
  ]);
});

test('a message that Stata set as a paragraph is found, and two rows of a table are not', () => {
  expect(marked(['file out/table.tex', '    saved'], 'table.tex saved')).toHaveLength(2);
  expect(marked(['wage', '      school'], 'wage school')).toEqual([]);
  expect(marked(['wage', 'school'], 'wageschool')).toEqual([]);
});

test('a text is found whole at any width', () => {
  const isFound = (text, width) => {
    const lines = `. ${text} end`
      .match(new RegExp(`.{1,${width}}`, 'g'))
      .map((piece, at) => (at ? `> ${piece}` : piece));
    expect(marked(lines, text).reduce((all, [, piece]) => all + piece, '')).toBe(text);
  };
  fc.assert(fc.property(fc.stringMatching(/^q[a-c(.*$ 地]{0,30}z$/), fc.integer({ min: 3, max: 12 }), isFound), {
    seed: 1,
  });
});
