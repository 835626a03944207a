import type { WorkCoverage } from '../api/estimates.ts';
import type { WorkBrief } from '../api/runs.ts';
import { type Message, message } from '../messages/message.ts';
import type { Work } from '../stata/facts/work.ts';
import { fileName } from '../text/paths.ts';

/** "3 models, N 26,870; wrote table2.tex", or null for a run that did none of this. */
export function workPhrase(brief: WorkBrief): Message | null {
  const first = modelsPhrase(brief) ?? deletedPhrase(brief);
  const second = wrotePhrase(brief);
  return first && second ? message('work.phrase.both', { first, second }) : (first ?? second);
}

function modelsPhrase({ models: count, n_min: least, n_max: most }: WorkBrief): Message | null {
  if (count === 0) return null;
  if (least === null || most === null) return message('work.phrase.models', { count });
  return least === most
    ? message('work.phrase.models_n', { count, n: least })
    : message('work.phrase.models_n_range', { count, least, most });
}

function deletedPhrase({ deleted: count }: WorkBrief): Message | null {
  return count === 0 ? null : message('work.phrase.deleted', { count });
}

function wrotePhrase({ wrote: [path], wrote_count: count }: WorkBrief): Message | null {
  if (path === undefined) return null;
  const file = fileName(path);
  return count === 1
    ? message('work.phrase.wrote', { file })
    : message('work.phrase.wrote_more', { file, more: count - 1 });
}

/** A sentence for each kind of thing that the log does not show. */
export function unseenSentences({ unseen }: Work): Message[] {
  return (['quiet_models', 'unresolved_paths', 'past_limit'] as const)
    .filter((kind) => unseen[kind] > 0)
    .map((kind) => message(`work.unseen.${kind}`, { count: unseen[kind] }));
}

/** What a count of models over many runs leaves out, and why. */
export function workCoverageSentences({ unseen, quiet_models, unread_tables }: WorkCoverage): Message[] {
  return [
    ...unseen.map(({ reason, count }) => message('work.unseen.runs', { count, why: message(`logState.${reason}`) })),
    ...(quiet_models > 0 ? [message('work.unseen.quiet_models', { count: quiet_models })] : []),
    ...(unread_tables > 0 ? [message('work.unseen.unread_tables', { count: unread_tables })] : []),
  ];
}

/** In an address, the dependent variable of the models that name none. No variable can be called this. */
export const NAMELESS = '-';
