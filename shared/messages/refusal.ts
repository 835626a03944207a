import { english } from './english.ts';
import { type Message, verbatim } from './message.ts';

/** A request that cannot be met, with a reason that names the cause and the fix. Its `message` is that in English. */
export class Refusal extends Error {
  /** `usage`: the request is wrong. `absent`: what it names is not there. `ambiguous`: it must name one of `choices`. */
  readonly kind: 'usage' | 'absent' | 'ambiguous';
  readonly reason: Message;
  readonly choices: readonly string[] | undefined;

  /** A reason that only a terminal will show may be plain English. */
  constructor(kind: Refusal['kind'], reason: Message | string, choices?: readonly string[]) {
    super(typeof reason === 'string' ? reason : english(reason));
    this.kind = kind;
    this.reason = typeof reason === 'string' ? verbatim(reason) : reason;
    this.choices = choices;
  }
}
