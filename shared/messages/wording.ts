import { IntlMessageFormat } from 'intl-messageformat';
import { getOrAdd } from '../base/collections.ts';
import { squeeze, truncate } from '../text/format.ts';
import {
  type Catalogue,
  type Language,
  type List,
  type Message,
  type MessageCode,
  message,
  type Param,
  type Said,
} from './message.ts';

type Rewrite = (text: string) => string;
const unchanged: Rewrite = (text) => text;

/** Words messages in one language. */
export interface Say {
  (said: Message): string;
  (said: Message | null): string | null;
  <C extends MessageCode>(...said: Said<C>): string;
  readonly language: Language;
  readonly catalogue: Catalogue;
  /** What stands between two sentences. */
  readonly gap: string;
  /** The same, with every text parameter passed through `mask` and, once it has been cut to length, through `quote`. */
  masked(mask: Rewrite, quote?: Rewrite): Say;
}

const LIST_TYPES = { and: 'conjunction', or: 'disjunction' } as const;
/** British lists have no comma before the last item, and narrow Chinese ones have 、 throughout, which suits any item. */
const CONVENTIONS = {
  en: { locale: 'en-GB', style: 'long', gap: ' ' },
  zh: { locale: 'zh-CN', style: 'narrow', gap: '' },
} as const satisfies Record<Language, object>;

export function wording(
  language: Language,
  catalogue: Catalogue,
  mask = unchanged,
  quote = unchanged,
  formats = new Map<MessageCode, IntlMessageFormat>(),
): Say {
  const { locale, style, gap } = CONVENTIONS[language];

  function word({ code, params }: Message): string {
    if (params === undefined) return catalogue[code];
    const format = getOrAdd(
      formats,
      code,
      () => new IntlMessageFormat(catalogue[code], locale, {}, { ignoreTag: true }),
    );
    const values = Object.fromEntries(Object.entries(params).map(([name, param]) => [name, spell(param)]));
    return String(format.format(values));
  }

  function spell(param: Param): string | number {
    if (typeof param !== 'object') return typeof param === 'string' ? quote(mask(param)) : param;
    if ('whole' in param) return quote(truncate(squeeze(mask(param.whole)), param.length));
    return 'items' in param ? join(param) : word(param);
  }

  function join({ items, joint, most }: List): string {
    const rest = message('common.more', { count: items.length - most + 1 });
    const shown = items.length > most ? [...items.slice(0, most - 1), rest] : items;
    return new Intl.ListFormat(locale, { type: LIST_TYPES[joint], style }).format(
      shown.map((item) => String(spell(item))),
    );
  }

  const say = (said: Message | MessageCode | null, params?: Message['params']): string | null =>
    said && word(typeof said === 'string' ? { code: said, params } : said);
  const masked: Say['masked'] = (nextMask, nextQuote) => wording(language, catalogue, nextMask, nextQuote, formats);
  return Object.assign(say, { language, catalogue, gap, masked }) as Say;
}
