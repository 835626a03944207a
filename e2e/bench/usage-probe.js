// Loaded into a measured process. It writes the process's use of memory and CPU to a file, on exit or on a signal.
import { renameSync, writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const file = process.env.BENCH_USAGE ?? '';

/** @returns {void} */
function report() {
  writeFileSync(`${file}.part`, JSON.stringify(process.resourceUsage()));
  renameSync(`${file}.part`, file);
}

if (isMainThread) process.on('exit', report).on('SIGUSR2', report);
