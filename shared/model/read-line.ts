import { isObject } from '../base/json.ts';
import { parseJsonLine, salvageRecords } from '../base/json-line.ts';
import type { Stream } from './format.ts';
import { isDebugStream } from './format.ts';
import { type Problem, problem } from './issue.ts';
import type { EvidenceRecord } from './records.ts';

export interface LineReading {
  readonly records: readonly EvidenceRecord[];
  readonly problems: readonly Problem[];
  /** The text of each record, when they are only parts of the line. */
  readonly parts?: readonly string[];
}

const RUN_TOGETHER = problem(
  'malformed_json',
  'A write was cut short and the next record was appended onto it. The whole record on this line was still read.',
);
const NOT_JSON = problem('malformed_json', 'This line is not valid JSON, so whatever it recorded cannot be read.');
const NOT_AN_OBJECT = problem('record_not_object', 'This line is JSON but not an object, so it is not a record.');

/** Turns one trimmed, non-blank line into its records (one, unless it is damaged) and whatever is wrong with it. */
export function readLine(text: string, stream: Stream): LineReading {
  const value = parseJsonLine(text);
  if (isObject(value)) {
    const record = stream.read(value);
    return { records: [record], problems: stream.check(record) };
  }
  const salvaged = value === undefined ? salvageRecords(text) : [];
  const records = salvaged.map(({ fields }) => stream.read(fields));
  const damage = value !== undefined ? NOT_AN_OBJECT : records.length > 0 ? RUN_TOGETHER : NOT_JSON;
  // Debug files are diagnostics, so a broken line in one does not make the evidence invalid.
  const severity = isDebugStream(stream) ? 'warning' : damage.severity;
  const problems = [{ ...damage, severity }, ...records.flatMap((record) => stream.check(record))];
  return { records, problems, parts: salvaged.map((part) => part.text) };
}
