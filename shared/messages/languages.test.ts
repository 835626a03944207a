import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { en } from './en.ts';
import { zh } from './zh.ts';

/** Each parameter that a message prints, and each that only chooses a wording. It throws unless the text is valid ICU. */
function parametersOf(text) {
  const [printed, choosing] = [new Set(), new Set()];
  const walk = (elements, counted) => {
    for (const { type, value, options } of elements) {
      if (options) {
        choosing.add(value);
        for (const option of Object.values(options)) walk(option.value, value);
      } else if (type !== 0) printed.add(value ?? counted);
    }
  };
  walk(new IntlMessageFormat(text, 'en', {}, { ignoreTag: true }).getAst(), null);
  return { printed: [...printed].sort(), all: [...choosing, ...printed] };
}

test('each message is valid ICU, and the Chinese prints the parameters that the English does', () => {
  for (const [code, text] of Object.entries(en)) {
    const [english, chinese] = [parametersOf(text), parametersOf(zh[code])];
    expect(chinese.printed, code).toEqual(english.printed);
    expect(english.all, code).toEqual(expect.arrayContaining(chinese.all));
  }
});

test('Chinese has no plural for one, so a wording for it must be chosen by =1', () => {
  expect(Object.values(zh).filter((text) => /\bone \{/.test(text))).toEqual([]);
});

test('Chinese words are followed by Chinese punctuation', () => {
  expect(Object.values(zh).filter((text) => /\p{Script=Han}(?:[,;:?!()]|\.(?!\w))/u.test(text))).toEqual([]);
});
