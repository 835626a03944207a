import type { RunningCall } from '../../../shared/api/stata.ts';
import { isoTime } from '../../../shared/base/time.ts';
import { shownIn } from '../../../shared/model/log-verdict.ts';
import type { Run } from '../../../shared/model/run.ts';
import { classifyLines } from '../../../shared/stata/log-lines.ts';
import { truncate } from '../../../shared/text/format.ts';
import { isSmcl } from '../../../shared/text/paths.ts';
import type { Project } from '../../store/store.ts';
import type { OpenFile } from '../../system/folder.ts';
import { cutLines, wholeLinesIn } from './log-lines.ts';

const TAIL_BYTES = 16 * 1024;
const LAST_LINES = 4;
const LINE_LENGTH = 300;

/** How far a running call has come, by its log. */
export function progressOf({ logs, folder, encoding }: Project, run: Run): RunningCall['log'] {
  const { name, own } = logs.find(run);
  if (!own) return null;
  const readTail = (file: OpenFile, path: string): Tail => tailOf(file, isSmcl(path), encoding);
  const tail = logs.openOwnLog(run, readTail) ?? folder.open(logs.fileOf(name), (file) => readTail(file, ''));
  if (tail.state !== 'read') return null;
  const shown = shownIn(run.log);
  const at = shown?.state === 'stopped' ? shown.stop : shown?.reached;
  return {
    ...tail.value,
    command: at?.command ? truncate(at.command, LINE_LENGTH) : null,
    code_line: at?.code_lines?.[0] ?? null,
    code_line_count: shown?.reached?.code_line_count ?? null,
    do_file_ended: shown?.state === 'ended' || shown?.state === 'stopped',
  };
}

type Tail = Pick<NonNullable<RunningCall['log']>, 'last_lines' | 'last_output_at'>;

function tailOf(file: OpenFile, smcl: boolean, encoding: string): Tail {
  const { bytes, start } = wholeLinesIn(file, Math.max(0, file.size - TAIL_BYTES), file.size);
  const lines = classifyLines(cutLines(bytes, start, start === 0 ? 1 : null, new TextDecoder(encoding)), smcl);
  const spoken = lines.filter(({ text }) => text.trim() !== '' && text.trim() !== '.');
  return {
    last_lines: spoken.slice(-LAST_LINES).map((line) => ({ ...line, text: truncate(line.text, LINE_LENGTH) })),
    last_output_at: isoTime(file.modifiedAt),
  };
}
