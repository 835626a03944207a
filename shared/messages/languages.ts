import type { Catalogue, Language } from './message.ts';
import { type Say, wording } from './wording.ts';

const CATALOGUES: Record<Language, () => Promise<Catalogue>> = {
  en: async () => (await import('./en.ts')).en,
  zh: async () => (await import('./en.ts')).en,
};

const loaded: Partial<Record<Language, Promise<Say>>> = {};

/** A language's catalogue is loaded only when it is first asked for. */
export function wordingIn(language: Language): Promise<Say> {
  loaded[language] ??= CATALOGUES[language]().then((catalogue) => wording(language, catalogue));
  return loaded[language];
}
