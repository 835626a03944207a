import type { Run } from '../../model/run.ts';
import type { Status } from '../../model/vocabulary.ts';
import { squeeze, truncate } from '../../text/format.ts';

const RECORDED: Partial<Record<Status, string>> = {
  completed: 'Recorded as completed',
  failed: 'Recorded as failed',
  blocked: 'Blocked',
  timeout: 'Recorded as timed out',
  cancelled: 'Cancelled',
};

export function describeCall({ status, tool, source, error, agent }: Run): string {
  const target = source && source.path !== tool ? ` on ${truncate(source.path, 120)}` : '';
  const sentences = [
    `${RECORDED[status] ?? 'Recorded with an unknown status'}: ${tool}${target}`,
    error?.message && `The reason given is ${truncate(squeeze(error.message), 240)}`,
    agent?.flagged && 'VT Code flagged its result as a possible prompt injection',
  ];
  return squeeze(sentences.map((text) => (text ? text.replace(/(?<![.!?…])$/, '.') : '')).join(' '));
}
