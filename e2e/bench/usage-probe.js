// Loaded into a measured process. It writes the process's use of memory and CPU to a file, on exit or on a signal.
import { writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const report = () => writeFileSync(process.env.BENCH_USAGE ?? '', JSON.stringify(process.resourceUsage()));
  process.on('exit', report).on('SIGUSR2', report);
}
