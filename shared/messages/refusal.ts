/** A request that cannot be met, with a message that names the cause and the fix. */
export class Refusal extends Error {
  /** `usage`: the request is wrong. `absent`: what it names is not there. `ambiguous`: it must name one of `choices`. */
  readonly kind: 'usage' | 'absent' | 'ambiguous';
  readonly choices: readonly string[] | undefined;

  constructor(kind: Refusal['kind'], message: string, choices?: readonly string[]) {
    super(message);
    this.kind = kind;
    this.choices = choices;
  }
}
