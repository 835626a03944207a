import { isOneOf } from '../base/collections.ts';
import type { PlainCode } from '../messages/message.ts';
import { RISKS } from './security.ts';

const RETURN_CODES = [
  1, 3, 4, 5, 7, 9, 100, 101, 102, 103, 106, 109, 110, 111, 119, 132, 133, 198, 199, 301, 430, 451, 452, 459, 498, 503,
  601, 602, 603, 604, 606, 608, 610, 621, 622, 631, 693, 900, 908, 909, 2000, 2001, 3200, 3301, 3499,
] as const;

/** What usually helps after this return code. Null for a rare one. */
export function adviceOnStop(returnCode: number): PlainCode | null {
  const known = RETURN_CODES.find((code) => code === returnCode);
  return known === undefined ? null : `advice.r${known}`;
}

export function adviceOnBlock(riskType: string | null): PlainCode | null {
  return isOneOf(RISKS, riskType) ? `advice.block.${riskType}` : null;
}
