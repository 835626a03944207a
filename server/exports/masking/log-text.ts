import { CONTINUATION, type LogLine } from '../../../shared/stata/log-lines.ts';

const LICENCE_LINE =
  /^\s*(?:serial number|licensed to|stata licen[cs]e)\s*:|^\s*(?:\d+|single|unlimited)-user .*licen[cs]e/i;

/** A log's lines as they may be handed over: without the licence, and unwrapped so that no path hides across a break. */
export function exportedLines(lines: readonly LogLine[]): LogLine[] {
  const kept: LogLine[] = [];
  let inLicence = false;
  for (const line of lines) {
    // The licensee's name and institution follow on indented lines.
    inLicence = LICENCE_LINE.test(line.text) || (inLicence && /^\s+\S|^>/.test(line.text));
    if (inLicence) continue;
    const previous = kept.at(-1);
    if (!CONTINUATION.test(line.text) || /\s\/\/\/\s*$/.test(previous?.text ?? '')) kept.push(line);
    // With no line before it, the rest of a path could not be told for one, so it is dropped.
    else if (previous)
      kept[kept.length - 1] = { ...previous, text: previous.text + line.text.replace(CONTINUATION, '') };
  }
  return kept;
}
