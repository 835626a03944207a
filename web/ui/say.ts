import { wordingIn } from '../../shared/messages/languages.ts';
import type { Language } from '../../shared/messages/message.ts';
import type { Say } from '../../shared/messages/wording.ts';

/** The page's language. It is set before the first render, so call it while rendering and never at a module's top. */
export let say: Say;

export async function speak(language: Language, load = wordingIn): Promise<void> {
  say = await load(language);
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language;
}
