import type { Catalogue, Language } from './message.ts';
import { type Say, wording } from './wording.ts';

interface Loaders {
  whole(): Promise<Catalogue>;
  firstPage(): Promise<Partial<Catalogue>>;
}

const CATALOGUES: Record<Language, Loaders> = {
  en: {
    whole: async () => (await import('./en.ts')).en,
    firstPage: async () => (await import('./en/first-page.ts')).firstPage,
  },
  zh: {
    whole: async () => (await import('./zh.ts')).zh,
    firstPage: async () => (await import('./zh/first-page.ts')).firstPage,
  },
};

const loaded: Partial<Record<Language, Say>> = {};

/** A language's catalogue is loaded only when it is first asked for. */
export async function wordingIn(language: Language): Promise<Say> {
  loaded[language] ??= wording(language, await CATALOGUES[language].whole());
  return loaded[language];
}

/** It can word only what the first page says. A journey holds that page's script to those codes. */
export async function firstPageWordingIn(language: Language): Promise<Say> {
  return wording(language, (await CATALOGUES[language].firstPage()) as Catalogue);
}
