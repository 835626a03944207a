import type { ReportedRun } from '../../../shared/api/exports.ts';
import type { CodeView, LogPage } from '../../../shared/api/stata.ts';
import type { Run } from '../../../shared/model/run.ts';
import { isBinary } from '../../../shared/stata/log/heading.ts';
import { isSmcl } from '../../../shared/text/paths.ts';
import { codeOf } from '../../queries/code.ts';
import { withLog } from '../../queries/log/log.ts';
import { readLogPage } from '../../queries/log/log-pages.ts';
import type { Project } from '../../store/store.ts';
import { pick } from '../listed-fields.ts';
import { exportedLines } from '../masking/log-text.ts';
import type { Mask } from '../masking/mask.ts';
import type { Reporting } from './reported-view.ts';

export function reportedCode(project: Project, run: Run, { mask, say }: Reporting): CodeView {
  const { view } = codeOf(project, run, { say: say.masked(mask.text) });
  const code: CodeView = {
    ...pick(
      view,
      ['state', 'explanation', 'sha256', 'bytes', 'text', 'exact', 'not_utf8', 'failing_line', 'flagged_lines'],
      mask.text,
    ),
    project_file: view.project_file && pick(view.project_file, ['path', 'state'], mask.text),
  };
  // Masked code no longer has the recorded hash, so the reader must not be told only that it is exact.
  if (code.text === view.text) return code;
  return { ...code, exact: false, explanation: say('report.run.code_masked', { explanation: code.explanation }) };
}

/** The run's own log, or its start and its end. */
export function reportedLog(project: Project, run: Run, mask: Mask): ReportedRun['log'] {
  if (!project.logs.find(run).own) return null;
  return withLog(project, run, 'text', (file, name) => {
    const options = { smcl: isSmcl(name), encoding: project.encoding };
    if (isBinary(file.read(0, 1024))) return null;
    const first = readLogPage(file, { from: 0 }, options);
    const last = first.end < file.size ? readLogPage(file, { before: file.size }, options) : null;
    const rest = last?.lines.filter(({ offset }) => offset >= first.end) ?? [];
    const parts = last && last.start > first.end ? [first.lines, rest] : [[...first.lines, ...rest]];
    return parts.map((lines) => maskedTogether(exportedLines(lines), mask));
  });
}

/** What a line holds can depend on the lines before it: a command goes on, or a macro is set to a password. */
function maskedTogether(lines: LogPage['lines'], mask: Mask): LogPage['lines'] {
  const texts = mask.text(lines.map(({ text }) => text).join('\n')).split('\n');
  return lines.map(({ offset, line, kind }, index) => ({ offset, line, kind, text: texts[index] ?? '' }));
}
