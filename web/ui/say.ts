import type { Say } from '../../shared/messages/wording.ts';

/** The page's language. It is set before the first render, so call it while rendering and never at a module's top. */
export let say: Say;

export function speak(wording: Say): void {
  say = wording;
  document.documentElement.lang = say.language === 'zh' ? 'zh-Hans' : say.language;
}
