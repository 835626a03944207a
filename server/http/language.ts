import type { FastifyInstance } from 'fastify';
import { isOneOf } from '../../shared/base/collections.ts';
import { english } from '../../shared/messages/english.ts';
import { wordingIn } from '../../shared/messages/languages.ts';
import { LANGUAGES } from '../../shared/messages/message.ts';
import type { Say } from '../../shared/messages/wording.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Words messages in the language that `lang` asks for, and otherwise in English. */
    say: Say;
  }
}

export function addLanguage(app: FastifyInstance): void {
  app.decorateRequest('say', english as never);
  app.addHook('onRequest', async (request) => {
    const { lang } = request.query as { lang?: unknown };
    request.say = isOneOf(LANGUAGES, lang) ? await wordingIn(lang) : english;
  });
}
