import { expect, test } from 'vitest';
import { Mask } from './mask.ts';

const mask = new Mask((text) => text.replaceAll('/secret', '…'), ['result_summary']);

test('a value is masked in its keys and at any depth', () => {
  const value = JSON.parse('{"/secret":[{"__proto__":"/secret/a"}],"n":1,"result_summary":{"a":1},"source_ref":"ab"}');
  expect(JSON.stringify(mask.value(value))).toBe(
    '{"…":[{"__proto__":"…/a"}],"n":1,"result_summary":"[left out]","source_ref":"[left out]"}',
  );
});

test.each([
  ['{"a": "/secret/x", "t":1798911141574246236,"n":NaN}', '{"a": "…/x", "t":1798911141574246236,"n":NaN}'],
  [String.raw`{"a":["\u002fsecret","\"\/secret\""],"b":"\u00e9"}`, String.raw`{"a":["…","\"…\""],"b":"\u00e9"}`],
  [String.raw`{"result\u005fsummary" : "x"}`, String.raw`{"result\u005fsummary" : "[left out]"}`],
  ['{"a":"/secret/cut', '[a damaged line, left out because it cannot be masked reliably]'],
])('the raw line %s keeps its numbers and layout', (line, masked) => expect(mask.line(line)).toBe(masked));

test('a line is left out when a value that must not leave is not text', () => {
  expect(mask.line('{"result_summary":{"rows":["private"]}}')).not.toContain('private');
  expect(mask.line('{"result_summary":null}')).toBe('{"result_summary":null}');
});

test('a line with a million escapes is masked', () => {
  expect(mask.line(JSON.stringify({ a: `${'\n'.repeat(1_000_000)}/secret` })).slice(-5)).toBe('\\n…"}');
});
