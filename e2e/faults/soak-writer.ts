import { setTimeout } from 'node:timers/promises';
import { ProjectWriter } from '../../server/demo/writer/project-writer.ts';

// Stands in for one busy server among several: writes calls at a steady pace, and prints each run's id.

const KINDS = ['ok', 'stata_error', 'blocked', 'data_info', 'help'] as const;
const PAUSE_MS = 50;
const ROTATES_AT_BYTES = 64 * 1024;

const [project = '', seed = '', calls = ''] = process.argv.slice(2);
// The real servers rotate without a lock and can trip each other up. Here only the first rotates.
const writer = new ProjectWriter(project, { seed, ...(seed === '0' && { maxDebugBytes: ROTATES_AT_BYTES }) });

for (let number = 0; number < Number(calls); number++) {
  const kind = KINDS[number % KINDS.length] ?? 'ok';
  const call = writer.begin({ kind, file: `writer-${seed}.do`, logName: `log-${seed}-${number}`, durationMs: 20 });
  await setTimeout(PAUSE_MS);
  call.end();
  console.log(call.runId);
}
