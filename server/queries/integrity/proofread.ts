import { readLine } from '../../../shared/formats/read-line.ts';
import { mentionedRunId } from '../../../shared/formats/statamcp/debug.ts';
import { LineProblems, TOO_LONG } from '../../store/indexed-file.ts';
import type { Folder } from '../../system/folder.ts';
import { LineCursor, type LineHandler } from '../../tail/line-cursor.ts';
import type { TailedFile } from '../../tail/tailed-file.ts';

const proofs = new WeakMap<TailedFile, { cursor: LineCursor; problems: LineProblems }>();

/** The index only skims debug files. This parses every line of one, going on from where it last stopped. */
export function* proofread(folder: Folder, file: TailedFile): Generator<void, LineProblems> {
  const proof = proofs.get(file) ?? { cursor: new LineCursor(), problems: new LineProblems() };
  proofs.set(file, proof);
  const check: LineHandler = (text, line) => {
    const problems = text === null ? [TOO_LONG] : readLine(text, file.stream).problems;
    for (const found of problems) proof.problems.add(found, line, mentionedRunId(text ?? ''));
  };
  while (file.problem === null && proof.cursor.offset < file.cursor.offset) {
    // The name may have passed to another file since the last scan.
    const reading = folder.open(file.name, (open) => file.cursor.standsIn(open) && proof.cursor.advance(open, check));
    if (reading.state !== 'read' || reading.value !== 'more') break;
    yield;
  }
  return proof.problems;
}
