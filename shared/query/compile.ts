import { Refusal } from '../messages/refusal.ts';
import { effectOf } from '../model/decision-effect.ts';
import { isHiddenFailure, isProblem, returnCodeOf, stopOf } from '../model/outcome.ts';
import { codeSha256, type Run, ranUnguarded } from '../model/run.ts';
import { listOf, quoted } from '../text/format.ts';
import { fileName, projectPath } from '../text/paths.ts';
import { textPattern } from '../text/search.ts';
import { isKey, KEYS, type Key, type KeyHelp, type QUALITIES } from './keys.ts';
import { parseTerms, type Term } from './syntax.ts';
import { readDurationTest, readMoment, readReturnCode } from './values.ts';

type RunTest = (run: Run) => boolean;

export interface Query {
  readonly matches: RunTest;
  /** Whether logs must have been read before the answer is right. */
  readonly needsOutcomes: boolean;
  /** The texts that `code:` terms look for. `QueryContext.codeContains` must be ready to answer for each. */
  readonly codeTexts: readonly string[];
}

export interface QueryContext {
  readonly now: number;
  codeContains(run: Run, text: string): boolean;
}

const QUALITY_TESTS: Record<(typeof QUALITIES)[number], RunTest> = {
  problem: isProblem,
  hidden_failure: isHiddenFailure,
  flagged: (run) => run.agent?.flagged === true,
  guard_off: ranUnguarded,
};

/** Values arrive in lower case. */
const TESTS: Record<Key, (value: string, context: QueryContext) => RunTest> = {
  is: (value) => QUALITY_TESTS[value as keyof typeof QUALITY_TESTS],
  status: (value) => (run) => run.status === value,
  outcome: (value) => (run) => run.outcome === value,
  result: (value) => (run) => run.result === value,
  format: (value) => (run) => run.format.name === value,
  decision: (value) => (run) => run.decisions?.some((decision) => effectOf(decision, run) === value) ?? false,
  risk: (value) => (run) => run.decisions?.some((decision) => decision.riskType?.toLowerCase() === value) ?? false,
  stage: (value) => (run) => run.decisions?.some((decision) => decision.stage?.toLowerCase() === value) ?? false,
  tool: (value) => repeating((run) => run.tool, equals(value)),
  client: (value) => repeating((run) => run.client?.name, equals(value)),
  project: (value) => repeating((run) => run.project, equals(value)),
  turn: (value) => repeating((run) => run.agent?.turnId, equals(value)),
  session: (value) => repeating((run) => run.agent?.sessionId, beginsWith(value)),
  sha: (value) => repeating(codeSha256, beginsWith(value)),
  file: (value) => repeating((run) => run.source?.path, isOrEndsInPath(value)),
  args: (value) => (run) => run.agent?.argumentsHash?.toLowerCase().startsWith(value) ?? false,
  id: (value) => (run) => run.id.length === value.length && run.id.toLowerCase() === value,
  code: (value, context) => (run) => context.codeContains(run, value),
  rc(value) {
    const code = readReturnCode(value);
    return (run) => returnCodeOf(run) === code;
  },
  duration(value) {
    const test = readDurationTest(value);
    return (run) => run.durationMs !== null && test(run.durationMs);
  },
  after(value, { now }) {
    const moment = readMoment(value, now);
    return (run) => run.startedAt >= moment;
  },
  before(value, { now }) {
    const moment = readMoment(value, now);
    return (run) => run.startedAt > 0 && run.startedAt < moment;
  },
};

/** Terms must all hold; of the values in one term, any may. Throws a `Refusal` that names what is wrong. */
export function compileQuery(query: string, context: QueryContext): Query {
  const terms = parseTerms(query).filter((term) => term.key !== null || term.values.length > 0);
  // Bare words cost the most, so they are only tried on what the keyed terms let through.
  const tests = terms.toSorted((a, b) => Number(!a.key) - Number(!b.key)).map((term) => compileTerm(term, context));
  return {
    matches: tests.length === 0 ? () => true : tests.reduce((first, second) => (run) => first(run) && second(run)),
    needsOutcomes: terms.some(dependsOnOutcome),
    codeTexts: terms.flatMap((term) => (term.key === 'code' ? term.values.map((value) => value.toLowerCase()) : [])),
  };
}

/** Throws the query's `Refusal` at once, before any evidence is read. */
export function checkQuery(query: string): void {
  compileQuery(query, { now: 0, codeContains: () => false });
}

function dependsOnOutcome({ key, values }: Term): boolean {
  if (key === 'is') return values.some((value) => /^(?:problem|hidden_failure)$/i.test(value));
  return key === null || key === 'outcome' || key === 'result' || key === 'rc';
}

function compileTerm(term: Term, context: QueryContext): RunTest {
  const { key, values, negated } = term;
  const tests = key === null ? values.map(mentions) : compileValues(key, values, context);
  const any = tests.reduce((first, second) => (run) => first(run) || second(run));
  return negated ? (run) => !any(run) : any;
}

function compileValues(key: string, values: readonly string[], context: QueryContext): RunTest[] {
  if (!isKey(key)) {
    const fix = `Use one of ${Object.keys(KEYS).join(', ')}; or put the text in quotes to search for it.`;
    throw new Refusal('usage', `There is no key ${quoted(key)}. ${fix}`);
  }
  const { values: allowed }: KeyHelp = KEYS[key];
  const choices = allowed ? ` It takes ${listOf(allowed, allowed.length, 'or')}.` : '';
  if (values.length === 0) throw new Refusal('usage', `"${key}:" needs a value right after the colon.${choices}`);
  return values.map((value) => {
    if (allowed?.includes(value.toLowerCase()) === false) {
      throw new Refusal('usage', `"${key}:" has no value ${quoted(value)}.${choices}`);
    }
    return TESTS[key](value.toLowerCase(), context);
  });
}

function mentions(word: string): RunTest {
  const code = /^r\((\d+)\);?$/i.exec(word)?.[1];
  const pattern = textPattern(word);
  const isIn = (text: string | null | undefined): boolean => text != null && pattern.test(text);
  const inTool = repeating((run) => run.tool, isIn);
  return (run) =>
    isIn(run.source?.reference) ||
    inTool(run) ||
    isIn(run.id) ||
    (run.error !== null && (isIn(run.error.message) || isIn(run.error.type))) ||
    isIn(stopOf(run)?.message) ||
    (code !== undefined && returnCodeOf(run) === Number(code));
}

/** A test on a text that many runs share, made once for each text. */
function repeating(textOf: (run: Run) => string | null | undefined, test: (text: string) => boolean): RunTest {
  const answers = new Map<string, boolean>();
  return (run) => {
    const text = textOf(run);
    if (text == null) return false;
    let answer = answers.get(text);
    if (answer === undefined) {
      answer = test(text.toLowerCase());
      answers.set(text, answer);
    }
    return answer;
  };
}

const equals = (value: string) => (text: string) => text === value;
const beginsWith = (value: string) => (text: string) => text.startsWith(value);

/** A bare file name matches in any folder. A path, `./main.do` included, matches itself alone. */
function isOrEndsInPath(value: string): (path: string) => boolean {
  const wanted = projectPath(value, []);
  const isBare = fileName(value) === value;
  return (path) => (isBare ? fileName(path) : projectPath(path, [])) === wanted;
}
