import { EFFECTS, OUTCOMES, RESULTS, STATUSES } from '../model/vocabulary.ts';

export const QUALITIES = ['problem', 'hidden_failure', 'flagged', 'guard_off'] as const;

export interface KeyHelp {
  readonly about: string;
  /** Every value that it takes, when there is a fixed set. */
  readonly values?: readonly string[];
  readonly examples?: readonly string[];
}

/** The keys of the query language, in the order in which the query bar offers them. */
export const KEYS = {
  is: { about: 'Problems, hidden failures and flags', values: QUALITIES },
  status: { about: 'What was recorded', values: STATUSES },
  outcome: { about: 'What really happened', values: OUTCOMES },
  tool: { about: 'The tool that was called' },
  file: { about: 'The do-file, data file or log' },
  code: { about: 'Text in the code that ran' },
  rc: { about: "Stata's return code" },
  duration: { about: 'How long it took', examples: ['>30s', '>5m', '<1s', '1m..1h'] },
  after: { about: 'Started at or after', examples: ['1h', '24h', '7d'] },
  before: { about: 'Started before', examples: ['1h', '24h', '7d'] },
  result: { about: 'Status and outcome together', values: RESULTS },
  risk: { about: 'The risk in a security decision' },
  stage: { about: 'The check that made a decision' },
  decision: { about: 'How a security decision stands', values: EFFECTS },
  client: { about: 'The client, as it named itself' },
  project: { about: 'One of several open paths' },
  format: { about: 'The program that wrote the evidence' },
  session: { about: 'A VT Code session' },
  turn: { about: 'A VT Code turn' },
  args: { about: "The hash of a VT Code call's arguments" },
  sha: { about: 'The hash of the code' },
  id: { about: 'One run' },
} as const satisfies Record<string, KeyHelp>;

export type Key = keyof typeof KEYS;

export function isKey(name: string): name is Key {
  return Object.hasOwn(KEYS, name);
}
