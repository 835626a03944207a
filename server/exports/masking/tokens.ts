import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types';

export type Range = readonly [start: number, end: number];

/** The rules that know a service's token by its form. The others read files, obey comments, or miss the value's place. */
const SERVICES = /-(?:privatekey|npm|slack|sendgrid|shopify|github|openai|anthropic|linear|1password)$/;
/** Every such token has a long unbroken stretch, and a separator. Most texts have not, and are spared the rules. */
const MAY_HOLD_ONE = /[a-z\d][_.-][\w-]{20}|PRIVATE KEY|xox[a-z]-|hooks\.slack/i;

let found: Range[] = [];
const context = {
  createTranslator: () => () => undefined,
  report: ({ range }: { range: Range }) => found.push(range),
} as unknown as SecretLintRuleContext;
// Secretlint's own runner is asynchronous, and would let a `secretlint-disable` in the evidence switch it off.
const scanners = rules.filter(({ meta }) => SERVICES.test(meta.id)).map((rule) => rule.create(context, {}));

/** Where the text has a token or a private key that Secretlint's rules know. */
export function findTokens(content: string): Range[] {
  found = [];
  if (MAY_HOLD_ONE.test(content)) for (const { file } of scanners) file?.({ content } as SecretLintSourceCode);
  return found;
}
