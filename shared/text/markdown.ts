import { squeeze, truncate } from './format.ts';
import { visible } from './visible.ts';

const LONGEST_QUOTE = 300;

/** Text on one line, between more backticks than it holds in a row, so that nothing in it is read as Markdown. */
export function codeSpan(text: string): string {
  const line = visible(truncate(squeeze(text), LONGEST_QUOTE));
  const fence = '`'.repeat(1 + Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)));
  const padding = /^`|`$|^$/.test(line) ? ' ' : '';
  return fence + padding + line + padding + fence;
}
