import { DAY, HOUR, MINUTE, SECOND } from '../base/time.ts';
import { type Message, message } from '../messages/message.ts';

export function duration(ms: number): Message {
  if (ms < 0.9995) return message('duration.microseconds', { amount: (ms * 1000).toFixed(0) });
  if (ms < 999.5) return message('duration.milliseconds', { amount: ms.toFixed(ms < 9.95 ? 1 : 0) });
  if (ms < 59_950) return message('duration.seconds', { amount: (ms / SECOND).toFixed(1) });
  return elapsed(Math.round(ms / SECOND) * SECOND);
}

/** A duration in whole units, for clocks that tick. */
export function elapsed(ms: number): Message {
  const inUnits = (large: number, small: number): { large: number; small: string } => ({
    large: Math.floor(ms / large),
    small: String(Math.floor((ms % large) / small)).padStart(2, '0'),
  });
  if (ms < MINUTE) return message('duration.seconds', { amount: Math.max(0, Math.floor(ms / SECOND)) });
  if (ms < HOUR) return message('duration.minutes', inUnits(MINUTE, SECOND));
  return ms < DAY ? message('duration.hours', inUnits(HOUR, MINUTE)) : message('duration.days', inUnits(DAY, HOUR));
}
