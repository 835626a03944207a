export const HIDDEN_CHARACTERS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\u200b\u2060\ufeff]/gu;
/** Tag characters spell out ASCII that a model reads and no screen shows. They are harmless to a terminal. */
const UNSEEN = new RegExp(`${HIDDEN_CHARACTERS.source}|[\\u{e0000}-\\u{e007f}]`, 'gu');

function spell(character: string): string {
  return `‹U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}›`;
}

/** Spells out the characters that could move a terminal's cursor, reorder text or hide in it. */
export function visible(text: string): string {
  return text.replace(UNSEEN, spell);
}

/** The same, for text whose line breaks and tabs are part of what is shown. */
export function visibleBlock(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(UNSEEN, (found) => (found === '\n' || found === '\t' ? found : spell(found)));
}
