import { expect, test } from 'vitest';
import { differsOnlyInLineEnds } from './line-ends.ts';
import { sha256 } from './sha256.ts';

const bytes = (text) => Buffer.from(text, 'latin1');

test.each([
  ['LF became CRLF', 'a\nb\n', 'a\r\nb\r\n', true],
  ['CRLF became LF', 'a\r\nb\r\n', 'a\nb\n', true],
  ['the text is not UTF-8', '\xb5\xd8\n', '\xb5\xd8\r\n', true],
  ['a letter changed as well', 'a\nb\n', 'a\r\nc\r\n', false],
])('%s', (_, recorded, found, expected) => {
  expect(differsOnlyInLineEnds(bytes(found), sha256(bytes(recorded)))).toBe(expected);
});

test('a file may have grown since its first bytes were hashed', () => {
  expect(differsOnlyInLineEnds(bytes('a\r\nb\r\nc\r\n'), sha256('a\nb\n'), 4)).toBe(true);
});
