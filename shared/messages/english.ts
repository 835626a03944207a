import { en } from './en.ts';
import { type Say, wording } from './wording.ts';

/** The language of the terminal, and of JSON unless another is asked for. */
export const english: Say = wording('en', en);
