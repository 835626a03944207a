import { closingQuote, type Message, message, shortened } from '../../messages/message.ts';
import type { Run } from '../../model/run.ts';
import { targetOf } from '../../model/run.ts';

export function describeCall(run: Run): Message {
  const { status, error, agent } = run;
  const recorded = message(status === 'incomplete' ? 'recorded.unknown' : `recorded.${status}`);
  const [tool, target] = [shortened(run.tool), targetOf(run)];
  const sentences = [
    target !== null
      ? message('sentence.call_on', { recorded, tool, target: shortened(target) })
      : message('sentence.call', { recorded, tool }),
  ];
  if (error?.message) sentences.push(message('sentence.call_reason', { reason: closingQuote(error.message) }));
  if (agent?.flagged) sentences.push(message('sentence.call_flagged'));
  return sentences.reduce((first, second) => message('sentence.then', { first, second }));
}
