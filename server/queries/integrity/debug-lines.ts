import { mentionedRunId } from '../../../shared/base/json-line.ts';
import { readLine } from '../../../shared/model/read-line.ts';
import type { EvidenceFile } from '../../store/store.ts';
import type { Folder } from '../../system/folder.ts';
import { LineCursor, type LineHandler } from '../../tail/line-cursor.ts';
import { LineIssues, TOO_LONG } from '../../tail/line-issues.ts';

const progress = new WeakMap<EvidenceFile, { cursor: LineCursor; issues: LineIssues }>();

/** The index only skims debug files. This parses every line of one, going on from where it last stopped. */
export function* checkDebugLines(folder: Folder, file: EvidenceFile): Generator<void, LineIssues> {
  const checked = progress.get(file) ?? { cursor: new LineCursor(), issues: new LineIssues() };
  progress.set(file, checked);
  const check: LineHandler = (text, line) => {
    const issues = text === null ? [TOO_LONG] : readLine(text, file.stream).issues;
    for (const found of issues) checked.issues.add(found, line, mentionedRunId(text ?? ''));
  };
  while (file.issue === null && checked.cursor.offset < file.cursor.offset) {
    // The name may have passed to another file since the last scan.
    const reading = folder.open(file.name, (open) => file.cursor.standsIn(open) && checked.cursor.advance(open, check));
    if (reading.state !== 'read' || reading.value !== 'more') break;
    yield;
  }
  return checked.issues;
}
