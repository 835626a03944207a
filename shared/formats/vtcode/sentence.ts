import { closingQuote, type Message, message, shortened } from '../../messages/message.ts';
import type { Run } from '../../model/run.ts';

export function describeCall({ status, tool: name, source, error, agent }: Run): Message {
  const recorded = message(status === 'incomplete' ? 'recorded.unknown' : `recorded.${status}`);
  const tool = shortened(name);
  const sentences = [
    source && source.path !== name
      ? message('sentence.call_on', { recorded, tool, target: shortened(source.path) })
      : message('sentence.call', { recorded, tool }),
  ];
  if (error?.message) sentences.push(message('sentence.call_reason', { reason: closingQuote(error.message) }));
  if (agent?.flagged) sentences.push(message('sentence.call_flagged'));
  return sentences.reduce((first, second) => message('sentence.then', { first, second }));
}
