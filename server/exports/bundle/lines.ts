import type { Manifest } from '../../../shared/api/manifest.ts';
import { message } from '../../../shared/messages/message.ts';
import { Refusal } from '../../../shared/messages/refusal.ts';
import type { RecordRef } from '../../../shared/model/run.ts';
import type { EvidenceFile, Project } from '../../store/store.ts';
import { CHUNK_BYTES, type Folder } from '../../system/folder.ts';

type Range = [first: number, last: number];

/** The parts of one evidence file that go into a bundle. */
export interface Extract {
  readonly file: EvidenceFile;
  /** Each runs up to, and not including, its second offset. */
  readonly bytes: readonly Range[];
  readonly from: NonNullable<Manifest['files'][number]['from']>;
}

/** Everything in the file, damage and all. */
export function wholeFile(file: EvidenceFile): Extract {
  const { lineCount } = file.cursor;
  return { file, bytes: [[0, file.size]], from: [{ file: file.name, lines: lineCount > 0 ? [[1, lineCount]] : [] }] };
}

/** The lines of the given records, each with its own line ending. */
export function linesOf(file: EvidenceFile, refs: readonly RecordRef[], project: Project): Extract {
  const [bytes, lines]: [Range[], Range[]] = [[], []];
  for (const ref of Float64Array.from(refs).sort()) {
    const { line, offset, length } = project.placeOf(ref);
    const end = Math.min(offset + length + 1, file.size);
    const [lastBytes, lastLines] = [bytes.at(-1), lines.at(-1)];
    if (lastBytes && lastLines && offset <= lastBytes[1]) {
      lastBytes[1] = end;
      lastLines[1] = line;
    } else {
      bytes.push([offset, end]);
      lines.push([line, line]);
    }
  }
  return { file, bytes, from: [{ file: file.name, lines }] };
}

/** Follows the file through a rotation, and fails rather than give bytes from another. */
export async function* bytesOf(project: Project, { file, bytes }: Extract): AsyncGenerator<Buffer> {
  for (const window of windowsOver(bytes)) {
    await project.refresh();
    const start = window[0]?.[0] ?? 0;
    const length = (window.at(-1)?.[1] ?? 0) - start;
    const reading = project.folder.open(file.name, (open) => file.cursor.standsIn(open) && open.read(start, length));
    const chunk = reading.state === 'read' && project.files.includes(file) ? reading.value : false;
    if (chunk === false || chunk.length < length) throw changed(file.name);
    yield Buffer.concat(window.map(([from, until]) => chunk.subarray(from - start, until - start)));
  }
}

/** Groups the ranges, cutting long ones, so that each group lies within one chunk's length. */
function* windowsOver(ranges: readonly Range[]): Generator<Range[]> {
  let window: Range[] = [];
  for (const [first, end] of ranges) {
    for (let from = first; from < end; from += CHUNK_BYTES) {
      const until = Math.min(end, from + CHUNK_BYTES);
      if (window[0] && until - window[0][0] > CHUNK_BYTES) {
        yield window;
        window = [];
      }
      window.push([from, until]);
    }
  }
  if (window.length > 0) yield window;
}

export function* copyOf(folder: Folder, name: string): Generator<Buffer> {
  for (let offset = 0; ; offset += CHUNK_BYTES) {
    const reading = folder.open(name, (file) => file.read(offset, CHUNK_BYTES));
    if (reading.state !== 'read') throw changed(name);
    yield reading.value;
    if (reading.value.length < CHUNK_BYTES) return;
  }
}

function changed(file: string): Refusal {
  return new Refusal('absent', message('export.bundle.changed', { file }));
}
