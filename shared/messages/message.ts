import type { GetICUArgs } from '@schummar/icu-type-parser';
import type { en } from './en.ts';

export type MessageCode = keyof typeof en;
export type Catalogue = Readonly<Record<MessageCode, string>>;
/** A part of the English catalogue in another language, with exactly its codes. */
export type Translation<Part> = Readonly<Record<keyof Part, string>>;

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Something to say, in no language yet. Its parameters stay apart, so that an export can mask them. */
export interface Message {
  readonly code: MessageCode;
  readonly params: Readonly<Record<string, Param>> | undefined;
}

/** Items to be joined as the language does it. Past `most`, the rest are counted. */
export interface List {
  readonly items: readonly Param[];
  readonly joint: 'and' | 'or';
  readonly most: number;
}

/** A long text from the evidence. It is cut only when it is worded, since a piece of a path or password cannot be masked. */
export interface Shortened {
  readonly whole: string;
  readonly length: number;
}

export type Param = string | number | Message | List | Shortened;

type ParamsOf<C extends MessageCode> = GetICUArgs<(typeof en)[C], { ICUArgument: Param; ICUNumberArgument: number }>;

/** A code, and the parameters that its English wording names. */
export type Said<C extends MessageCode> = keyof ParamsOf<C> extends never ? [code: C] : [code: C, params: ParamsOf<C>];

/** The codes that need no parameters. */
export type PlainCode = { [C in MessageCode]: (typeof en)[C] extends `${string}{${string}` ? never : C }[MessageCode];

export function message<C extends MessageCode>(...[code, params]: Said<C>): Message {
  return { code, params: params as Message['params'] };
}

export function list(items: readonly Param[], joint: List['joint'] = 'and', most = 8): List {
  return { items, joint, most };
}

/** Text from the evidence, where a message is expected. */
export function verbatim(text: string): Message {
  return message('common.verbatim', { text });
}

export function shortened(whole: string, length = 120): Shortened {
  return { whole, length };
}

/** A text from the evidence that closes a sentence, which brings its own full stop. */
export function closingQuote(text: string): Shortened {
  return shortened(text.trimEnd().replace(/\.$/, ''), 240);
}
