import type { Concern } from '../api/attention.ts';
import { headline } from '../labels/results.ts';
import { type Message, message } from '../messages/message.ts';

export function concernLabel({ kind, run }: Pick<Concern, 'kind' | 'run'>): Message {
  if (kind === 'unresolved') return headline(run);
  return message(kind === 'sign_changed' || kind === 'numbers_changed' ? `project.concern.${kind}` : `notice.${kind}`);
}
