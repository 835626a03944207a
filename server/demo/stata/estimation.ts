import { Random } from '../random.ts';
import type { Command } from './command.ts';
import { type Dataset, filtered } from './data.ts';
import { EFFECTS, foundIn, MAIN_EFFECT, MEANS, SHIFTS, USUAL_OBSERVATIONS } from './economy.ts';

export interface Row {
  name: string;
  b: number;
  se: number;
}

/** A model, or else means with their standard deviations. */
export interface Results {
  outcome: string | undefined;
  observations: number;
  rows: Row[];
}

export interface Model extends Results {
  outcome: string;
  clusters: { variable: string; count: number } | undefined;
  /** Infinite where the statistic is z. */
  degreesOfFreedom: number;
  rSquared: number;
}

const STATES = 51;
const NORMAL_QUANTILE = 1.959964;

export function estimate({ words, condition, prefix, options, text }: Command, all: Dataset): Model {
  const { observations, history } = condition ? filtered(all, condition) : all;
  const [outcome = 'y', ...terms] = words;
  const variable = /cluster[ (](\w+)/.exec(text)?.[1];
  const count = variable === 'state' ? STATES : Math.ceil(observations / 60);
  // How errors are worked out has no bearing on the estimates.
  const specification = [history, ...words, /\[.*\]/.exec(text), /absorb\(.*?\)/.exec(options)].join(' ');
  const [draws, errorDraws] = [
    new Random(specification),
    new Random(`${specification} ${variable} ${/reps.*/.exec(prefix)}`),
  ];
  const scale = Math.sqrt(USUAL_OBSERVATIONS / Math.max(observations, 1)) * (variable === 'state' ? 1 : 0.6);
  const rows = [...terms.filter((term) => !term.startsWith('i.')), '_cons'].map((name) => {
    const [effect, error] = effectOf(outcome, name, specification);
    return { name, b: effect + error * draws.between(-0.3, 0.3), se: error * scale * errorDraws.between(0.92, 1.08) };
  });
  const degreesOfFreedom = variable ? count - 1 : observations - rows.length;
  return {
    outcome,
    observations,
    rows,
    clusters: variable ? { variable, count } : undefined,
    degreesOfFreedom: prefix.startsWith('bootstrap') ? Number.POSITIVE_INFINITY : degreesOfFreedom,
    rSquared: options.includes('absorb') ? draws.between(0.93, 0.98) : draws.between(0.2, 0.4),
  };
}

export function summarize({ words, condition }: Command, all: Dataset): Results {
  const { observations, history } = condition ? filtered(all, condition) : all;
  const rows = words.map((name) => {
    const random = new Random(name);
    const mean = (MEANS[name] ?? random.between(3, 9)) * new Random(history + name).between(0.98, 1.02);
    return { name, b: mean, se: mean * random.between(0.05, 0.2) };
  });
  return { outcome: undefined, observations, rows };
}

function effectOf(outcome: string, term: string, specification: string): [b: number, se: number] {
  const pair = `${outcome} ${term}`;
  const drawn = new Random(pair).between(-0.02, 0.03);
  const [effect, error] = EFFECTS[pair] ?? (term === '_cons' ? [3 + drawn * 20, 0.4] : [drawn, 0.021]);
  const shifts = pair === MAIN_EFFECT ? foundIn(specification, SHIFTS) : [];
  return [shifts.reduce((sum, shift) => sum + shift, effect), error];
}

/** Two-sided, for Student's t. The approximations hold to the three decimals that Stata prints. */
export function pValue(t: number, degreesOfFreedom: number): number {
  const z = (Math.abs(t) * (1 - 1 / (4 * degreesOfFreedom))) / Math.sqrt(1 + (t * t) / (2 * degreesOfFreedom));
  const k = 1 / (1 + 0.2316419 * z);
  const series = k * (0.31938153 + k * (-0.356563782 + k * (1.781477937 + k * (-1.821255978 + k * 1.330274429))));
  return (2 * series * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

/** The half-width of a 95% interval, in standard errors. */
export function criticalValue(degreesOfFreedom: number): number {
  return (
    NORMAL_QUANTILE + 2.372271 / degreesOfFreedom + 2.822499 / degreesOfFreedom ** 2 + 2.55585 / degreesOfFreedom ** 3
  );
}
