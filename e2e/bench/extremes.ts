import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ProjectWriter } from '../../server/demo/writer/project-writer.ts';
import type { LogMatches } from '../../shared/api/stata.ts';
import { painted, withPage } from './browser.ts';
import { launch } from './launch.ts';
import { heading, ms, report, timed } from './measure.ts';

const SPANS = 5000;
const CODE_LINES = 20_000;

/** Single runs that are far larger than usual. */
export async function measureExtremes(project: string): Promise<void> {
  heading('Very large runs');
  const writer = new ProjectWriter(project);
  const [withLog, withSpans, withDiff] = [
    writeHugeLog(writer, project),
    writeManySpans(writer, project),
    writeLargeChange(writer),
  ];
  const server = await launch(project);
  report('A 1 GB log: its outcome', ms(await timed(() => server.get(`runs/${withLog}`))));
  const searchWhole = async (): Promise<void> => {
    for (let from: number | null = 0; from !== null; )
      from = (await server.get<LogMatches>(`runs/${withLog}/log/search?text=absent&from=${from}`)).next;
  };
  report('A 1 GB log: searched whole', ms(await timed(searchWhole)));
  await withPage(async (page) => {
    await page.goto(server.link.href);
    const open = (id: string, tab: string, text: string): Promise<number> =>
      timed(async () => {
        await page.goto(`${server.link.origin}/runs/${id}?tab=${tab}`);
        await painted(page, '.tab', text);
      });
    report('A 1 GB log: page load, to the stop', ms(await open(withLog, 'log', 'Stata stopped here')));
    report('A waterfall of 5,000 spans: page load', ms(await open(withSpans, 'waterfall', 'extra.')));
    report('A diff of 20,000 lines, 400 changed: page load', ms(await open(withDiff, 'history', '400 lines added')));
  });
  await server.stop();
}

function writeHugeLog(writer: ProjectWriter, project: string): string {
  const id = writer.write({ kind: 'stata_error', logName: 'huge', smcl: false });
  const log = join(project, '.statamcp', 'stata-mcp-log', 'huge.log');
  const text = readFileSync(log, 'utf8');
  const cut = text.indexOf('\n. regress');
  const tenMegabytes = `\n${'  1.2345'.repeat(12)}   `.repeat(100_000);
  writeFileSync(log, text.slice(0, cut));
  for (let count = 0; count < 100; count++) appendFileSync(log, tenMegabytes);
  appendFileSync(log, text.slice(cut));
  return id;
}

function writeManySpans(writer: ProjectWriter, project: string): string {
  const id = writer.write({ kind: 'ok', file: 'spans.do' });
  const traces = join(project, '.statamcp', 'debug', 'traces.jsonl');
  const model =
    readFileSync(traces, 'utf8')
      .split('\n')
      .findLast((line) => line.includes('stata_do.snapshot')) ?? '';
  const copies = Array.from({ length: SPANS }, (_, index) =>
    JSON.stringify({ ...JSON.parse(model), name: `extra.${index}`, span_id: index.toString(16).padStart(16, 'f') }),
  );
  appendFileSync(traces, `${copies.join('\n')}\n`);
  return id;
}

function writeLargeChange(writer: ProjectWriter): string {
  const version = (changed: string): string =>
    Array.from({ length: CODE_LINES }, (_, index) => `* note ${index}${index % 50 === 0 ? changed : ''}\n`).join('');
  writer.write({ kind: 'ok', file: 'long.do', code: version('') });
  return writer.write({ kind: 'ok', file: 'long.do', code: version(' revised') });
}
