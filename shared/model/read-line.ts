import { isObject } from '../base/json.ts';
import { parseJsonLine, salvageRecords } from '../base/json-line.ts';
import { message } from '../messages/message.ts';
import type { Stream } from './format.ts';
import { isDebugStream } from './format.ts';
import { type Issue, issue } from './issue.ts';
import type { EvidenceRecord } from './records.ts';

export interface LineReading {
  readonly records: readonly EvidenceRecord[];
  readonly issues: readonly Issue[];
  /** The text of each record, when they are only parts of the line. */
  readonly parts?: readonly string[];
}

const RUN_TOGETHER = issue('malformed_json', message('issue.line.run_together'));
const NOT_JSON = issue('malformed_json', message('issue.line.not_json'));
const NOT_AN_OBJECT = issue('record_not_object', message('issue.line.not_object'));

/** Turns one trimmed, non-blank line into its records (one, unless it is damaged) and whatever is wrong with it. */
export function readLine(text: string, stream: Stream): LineReading {
  const value = parseJsonLine(text);
  if (isObject(value)) {
    const record = stream.read(value);
    return { records: [record], issues: stream.check(record) };
  }
  const salvaged = value === undefined ? salvageRecords(text, stream.recordKey) : [];
  const records = salvaged.map(({ fields }) => stream.read(fields));
  const damage = value !== undefined ? NOT_AN_OBJECT : records.length > 0 ? RUN_TOGETHER : NOT_JSON;
  // Debug files are diagnostics, so a broken line in one does not make the evidence invalid.
  const severity = isDebugStream(stream) ? 'warning' : damage.severity;
  const issues = [{ ...damage, severity }, ...records.flatMap((record) => stream.check(record))];
  return { records, issues, parts: salvaged.map((part) => part.text) };
}
