import { isEffect, isSignificant } from '../compare/coefficients.ts';
import { compareWork, type TermDifference } from '../compare/work.ts';
import { type Message, message, shortened } from '../messages/message.ts';
import type { Coefficient, Estimate, Work } from '../stata/facts/work.ts';
import { formatEstimate } from '../text/figures.ts';

/** What changed in the results between two attempts, told through the one model that shows it best. */
export interface ResultChange {
  readonly flipsSign: boolean;
  readonly sentences: readonly Message[];
}

/** Null when no model that both runs have printed another N or estimate. */
export function resultChange(earlier: Work, later: Work): ResultChange | null {
  const changed = compareWork(earlier, later).models.flatMap(({ before, after, terms }) => {
    if (!before || !after) return [];
    const moved = terms.filter((term) => term.before && term.after && isMoved(term.before, term.after));
    const flipped = moved.find((term) => term.flippedSign && matters(term, before, after));
    return moved.length > 0 || before.n !== after.n ? [{ before, after, flipped, term: flipped ?? moved[0] }] : [];
  });
  const telling = changed.find(({ flipped }) => flipped) ?? changed[0];
  if (!telling) return null;
  const { before, after, term, flipped } = telling;
  const others = changed.length > 1 ? [message('project.change.others', { count: changed.length - 1 })] : [];
  return { flipsSign: flipped !== undefined, sentences: [sentenceOf(before, after, term), ...others].flat() };
}

function isMoved(before: Coefficient, after: Coefficient): boolean {
  return isEffect(before) && isEffect(after) && before.b !== after.b;
}

/** An estimate that hovers around zero changes sign all the time. The first regressor is usually the one in question. */
function matters({ before: was, after: is }: TermDifference, before: Estimate, after: Estimate): boolean {
  if (!was || !is) return false;
  const clearSides = [isSignificant(was, before), isSignificant(is, after)].filter((clear) => clear !== false).length;
  return clearSides >= (is === after.coefficients.find(isEffect) ? 1 : 2);
}

function sentenceOf(before: Estimate, after: Estimate, term: TermDifference | undefined): Message[] {
  const name = after.depvar_name ?? after.depvar;
  const depvar = name === null ? message('common.none') : shortened(name);
  const sizes = before.n !== null && after.n !== null && before.n !== after.n && { nWas: before.n, nIs: after.n };
  const [was, is] = [term?.before?.b ?? null, term?.after?.b ?? null];
  if (was === null || is === null) return sizes ? [message('project.change.n', { depvar, ...sizes })] : [];
  const moved = { depvar, term: shortened(term?.after?.term ?? ''), was: formatEstimate(was), is: formatEstimate(is) };
  // A coefficient and its odds ratio are the same result in other units.
  if (before.ratio !== after.ratio) return [message('project.change.units', moved)];
  return [sizes ? message('project.change.both', { ...moved, ...sizes }) : message('project.change.term', moved)];
}
