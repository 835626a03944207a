import { posix } from 'node:path';
import { Random } from '../random.ts';
import { foundIn, OBSERVATIONS, SHARES_KEPT, USUAL_OBSERVATIONS } from './economy.ts';

/** A dataset has no rows. Results are drawn from its history, so they change exactly when the data would have. */
export interface Dataset {
  observations: number;
  /** The share of its first rows that is left, which is the share of another dataset that finds a match in it. */
  coverage: number;
  history: string;
  /** The rows that found no match in the latest merge. */
  unmatched?: number;
}

const SIGNATURE = 'Made-up data\n';

/** What the stand-in finds in a file that it did not save, or that is not there. */
export function madeUpData(file: string): Dataset {
  const name = posix.basename(file);
  return { observations: foundIn(name, OBSERVATIONS)[0] ?? USUAL_OBSERVATIONS, coverage: 1, history: name };
}

export function encodeData(data: Dataset): string {
  return SIGNATURE + JSON.stringify(data);
}

export function decodeData(file: string, text: string | undefined): Dataset {
  return text?.startsWith(SIGNATURE) ? JSON.parse(text.slice(SIGNATURE.length)) : madeUpData(file);
}

export function filtered({ observations, coverage, history, unmatched = 0 }: Dataset, condition: string): Dataset {
  if (condition.includes('_merge')) return { observations: observations - unmatched, coverage, history };
  const random = new Random(condition);
  const share = (foundIn(condition, SHARES_KEPT)[0] ?? random.between(0.95, 0.995)) * random.between(0.995, 1);
  return {
    observations: Math.round(observations * share),
    coverage: coverage * share,
    history: `${history}; ${condition}`,
  };
}

export function merged(master: Dataset, using: Dataset): Dataset {
  const unmatched = Math.round(master.observations * (1 - using.coverage));
  return { ...master, unmatched, history: `${master.history} + ${using.history}` };
}
