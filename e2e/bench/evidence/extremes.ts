import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ProjectWriter } from '../../../server/demo/writer/project-writer.ts';

const SPANS = 5000;
const CODE_LINES = 20_000;

/** Single runs that are far larger than usual. */
export function generateExtremes(project: string): void {
  const writer = new ProjectWriter(project);
  writeHugeLog(writer, project);
  writeManySpans(writer, project);
  writeLargeChange(writer);
}

function writeHugeLog(writer: ProjectWriter, project: string): void {
  writer.write({ kind: 'stata_error', file: 'huge.do', logName: 'huge', smcl: false });
  const log = join(project, '.statamcp', 'stata-mcp-log', 'huge.log');
  const text = readFileSync(log, 'utf8');
  const cut = text.indexOf('\n. regress');
  const tenMegabytes = `\n${'  1.2345'.repeat(12)}   `.repeat(100_000);
  writeFileSync(log, text.slice(0, cut));
  for (let count = 0; count < 100; count++) appendFileSync(log, tenMegabytes);
  appendFileSync(log, text.slice(cut));
}

function writeManySpans(writer: ProjectWriter, project: string): void {
  writer.write({ kind: 'ok', file: 'spans.do' });
  const traces = join(project, '.statamcp', 'debug', 'traces.jsonl');
  const model =
    readFileSync(traces, 'utf8')
      .split('\n')
      .findLast((line) => line.includes('stata_do.snapshot')) ?? '';
  const copies = Array.from({ length: SPANS }, (_, index) =>
    JSON.stringify({ ...JSON.parse(model), name: `extra.${index}`, span_id: index.toString(16).padStart(16, 'f') }),
  );
  appendFileSync(traces, `${copies.join('\n')}\n`);
}

function writeLargeChange(writer: ProjectWriter): void {
  const version = (changed: string): string =>
    Array.from({ length: CODE_LINES }, (_, index) => `* note ${index}${index % 50 === 0 ? changed : ''}\n`).join('');
  writer.write({ kind: 'ok', file: 'long.do', code: version('') });
  writer.write({ kind: 'ok', file: 'long.do', code: version(' revised') });
}
