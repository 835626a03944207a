import { isOneOf } from '../../shared/base/collections.ts';
import { LANGUAGES, type Language } from '../../shared/messages/message.ts';

const SETTING = 'language';

let language: Language | undefined;

/** The remembered choice, or else the first of the browser's languages that there is a catalogue for. */
export function pageLanguage(): Language {
  language ??=
    [localStorage.getItem(SETTING), ...navigator.languages.map((tag) => tag.split('-')[0])].find((tag) =>
      isOneOf(LANGUAGES, tag),
    ) ?? 'en';
  return language;
}

/** The server words its answers too, so the page starts afresh. The address keeps its place. */
export function switchLanguage(next: Language): void {
  localStorage.setItem(SETTING, next);
  location.reload();
}
