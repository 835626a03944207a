export const HIDDEN_CHARACTERS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\u200b\ufeff]/gu;

function spell(character: string): string {
  return `‹U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}›`;
}

/** Spells out the characters that could move a terminal's cursor, reorder text or hide in it. */
export function visible(text: string): string {
  return text.replace(HIDDEN_CHARACTERS, spell);
}

/** The same, for text whose line breaks and tabs are part of what is shown. */
export function visibleBlock(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(HIDDEN_CHARACTERS, (found) => (found === '\n' || found === '\t' ? found : spell(found)));
}
