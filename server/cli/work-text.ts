import type { RunView } from '../../shared/api/run-view.ts';
import { commandOf, rowName } from '../../shared/compare/coefficients.ts';
import { changesSize, distinctFiles } from '../../shared/compare/work.ts';
import { sampleSentence } from '../../shared/labels/sample.ts';
import { unseenSentences } from '../../shared/labels/work.ts';
import { english } from '../../shared/messages/english.ts';
import type { Coefficient, Estimate, FactSource, FileUse, Work } from '../../shared/stata/facts/work.ts';
import type { TextCell } from './table.ts';

export type TextRows = readonly (readonly TextCell[])[];
export type TextSection = readonly [title: string, rows: TextRows];

/** What a run did, in the order of its Summary. */
export function workSections({ work, notice_details: notices }: RunView): TextSection[] {
  if (work === null) return [];
  const files = distinctFiles(work.files);
  const flow = [...files.filter(({ access }) => access === 'read'), ...work.sample.filter(changesSize)];
  return [
    [english('summary.notices'), notices.map(({ source, text }) => [place(source), text])],
    [
      english('summary.data'),
      flow
        .sort((a, b) => a.log_line - b.log_line)
        .map((entry) => [place(entry), 'path' in entry ? fileText(entry) : english(sampleSentence(entry))]),
    ],
    ...work.estimates.map((table): TextSection => [titleOf(table), rowsOf(table)]),
    [
      english('summary.written'),
      files.filter(({ access }) => access === 'write').map((use) => [place(use), fileText(use)]),
    ],
    [english('summary.unseen'), unseenRows(work)],
  ];
}

function placeText({ code_lines, log_line }: FactSource): string {
  const inLog = english('summary.logLine', { line: String(log_line) });
  return code_lines ? `${english('summary.line', { line: String(code_lines[0]) })}, ${inLog}` : inLog;
}

function place(source: FactSource | null): TextCell {
  return source && { text: placeText(source), style: 'dim' };
}

function fileText({ path, access, basis, replaced, outside_project }: FileUse): string {
  const remarks = [
    outside_project && english('summary.file.outside').toLowerCase(),
    replaced && english('summary.file.replaced'),
    access === 'write' && basis === 'code' && english('summary.file.unconfirmed'),
  ].filter(Boolean);
  return remarks.length > 0 ? `${path} (${remarks.join(', ')})` : path;
}

function titleOf(table: Estimate): string {
  const { kind, part, n, clustered_by: by } = table;
  const remarks = [
    table.depvar_name,
    n !== null && english('summary.n', { n }),
    (part || kind === 'post') && english(`summary.part.${part ?? 'post'}`),
    by && english('summary.clustered', { by }).replace(/^S/, 's'),
    table.not_converged && english('notice.not_converged').toLowerCase(),
    placeText(table),
  ];
  return `${commandOf(table)} (${remarks.filter(Boolean).join('; ')})`;
}

function rowsOf({ coefficients, ratio, level }: Estimate): TextRows {
  const figure = (text: string): TextCell => ({ text, alignRight: true });
  const interval = level === null ? english('summary.interval') : english('summary.interval.level', { level });
  const headings = [ratio ?? english('summary.estimate'), english('summary.se'), english('summary.p'), interval];
  const figures = ({ b, se, p, ci_low, ci_high, note }: Coefficient): string[] => [
    note ? `(${note})` : String(b ?? '.'),
    String(se ?? ''),
    p?.toFixed(3) ?? '',
    ci_low === null || ci_high === null ? '' : `${ci_low} to ${ci_high}`,
  ];
  return [
    [null, ...headings.map((text): TextCell => ({ text, style: 'dim', alignRight: true }))],
    ...coefficients.map((row) => [rowName(row), ...figures(row).map(figure)]),
  ];
}

function unseenRows(work: Work): TextRows {
  return [
    ...work.unread_tables.map((table) => [place(table), english(`work.unread.${table.reason}`)]),
    ...unseenSentences(work).map((sentence) => [null, english(sentence)]),
  ];
}
