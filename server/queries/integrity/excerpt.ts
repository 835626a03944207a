import type { Excerpt } from '../../../shared/api/integrity.ts';
import { message } from '../../../shared/messages/message.ts';
import { Refusal } from '../../../shared/messages/refusal.ts';
import { quote } from '../../../shared/model/issue.ts';
import { truncate } from '../../../shared/text/format.ts';
import type { Project } from '../../store/store.ts';
import { CHUNK_BYTES } from '../../system/folder.ts';
import { NEWLINE } from '../../tail/line-cursor.ts';

const NEIGHBOURS = 3;
const SHOWN_LENGTH = 4000;

/** A line of an evidence file among its neighbours. Only files that are being tailed can be asked for. */
export function* readExcerpt({ folder, files }: Project, name: string, line: number): Generator<void, Excerpt> {
  if (!files.some((file) => file.name === name))
    throw new Refusal('absent', message('integrity.not_evidence', { file: quote(name) }));
  const read = (offset: number, length: number): Buffer => {
    const reading = folder.open(name, (file) => file.read(offset, length));
    return reading.state === 'read' ? reading.value : Buffer.alloc(0);
  };

  const first = Math.max(1, line - NEIGHBOURS);
  const starts = first === 1 ? [0] : [];
  let current = 1;
  for (let offset = 0; current < line + NEIGHBOURS; offset += CHUNK_BYTES) {
    const chunk = read(offset, CHUNK_BYTES);
    if (chunk.length === 0) break;
    for (let at = chunk.indexOf(NEWLINE); at >= 0 && current < line + NEIGHBOURS; at = chunk.indexOf(NEWLINE, at + 1)) {
      if (++current >= first) starts.push(offset + at + 1);
    }
    yield;
  }
  const lines = starts.flatMap((start, index) => {
    const bytes = read(start, 4 * SHOWN_LENGTH);
    const [text = ''] = bytes.toString().split('\n', 1);
    return bytes.length === 0 ? [] : { line: first + index, text: truncate(text.trim(), SHOWN_LENGTH) };
  });
  return { lines };
}
