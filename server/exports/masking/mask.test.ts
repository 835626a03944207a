import { expect, test } from 'vitest';
import { Mask } from './mask.ts';

const mask = new Mask((text) => text.replaceAll('/secret', '…'), ['result_summary']);

test('a value is masked in its keys and at any depth', () => {
  const value = JSON.parse('{"/secret":[{"__proto__":"/secret/a"}],"n":1,"result_summary":{"a":1},"source_ref":"ab"}');
  expect(JSON.stringify(mask.value(value))).toBe(
    '{"…":[{"__proto__":"…/a"}],"n":1,"result_summary":"[left out]","source_ref":"[left out]"}',
  );
});

test('a credential is known by its key, or by the word before it in a list, and each is counted once', () => {
  const counting = new Mask();
  const command = ['mysql', '-pone', '--password', 'two words', 'ftp://a:three@host', 'wages'];
  expect(
    counting.value({ command, env: { PGPASSWORD: 'one', LANG: 'C' }, password: 1234, token: '[REDACTED]' }),
  ).toEqual({
    command: ['mysql', '-p[removed]', '--password', '[removed]', 'ftp://host', 'wages'],
    env: { PGPASSWORD: '[removed]', LANG: 'C' },
    password: '[removed]',
    token: '[REDACTED]',
  });
  expect(counting.credentials).toBe(4);
});

test.each([
  ['{"a":"/secret/x","t":1798911141574246236,"d":1.0}', '{"a":"…/x","t":1798911141574246236,"d":1.0}'],
  ['{"a":"/secret/x","n":NaN}', '{"a":"…/x","n":"NaN"}'],
  ['{"a":"/secret/x","a":"b"}', '{"a":"b"}'],
  [String.raw`{"a":["\u002fsecret","\"\/secret\""]}`, String.raw`{"a":["…","\"…\""]}`],
  [String.raw`{"result\u005fsummary":{"rows":["private"]}}`, '{"result_summary":"[left out]"}'],
  ['{"result_summary":null}', '{"result_summary":null}'],
  ['{"a":"/secret/cut', null],
])('the raw line %s is given as %s', (line, masked) => expect(mask.line(line)).toBe(masked));

test('a line of twelve megabytes of escapes is masked', () => {
  expect(mask.line(JSON.stringify({ a: `${'\n"\\'.repeat(2_000_000)}\n/secret` })).slice(-5)).toBe('\\n…"}');
});
