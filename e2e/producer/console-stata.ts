// The stand-in Stata as a program. stata-mcp pipes commands to it, or on Windows starts it with `/e do FILE`.
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Fault, Stata } from '../../server/demo/stata/stata.ts';
import { Disk } from '../../server/demo/writer/disk.ts';

const PROMPT = '\n\n. ';
const FAULTS: Fault[] = [
  { at: ' tenure', error: { rc: 111, message: 'variable tenure not found' } },
  { at: 'set obs 4000000000' },
];

const project = process.cwd();
const stata = new Stata(new Disk(), project, FAULTS);

async function type(line: string): Promise<void> {
  for (const next of stata.type(line)) {
    if (typeof next === 'function') next(new Date());
    else await takeTime(next.command);
  }
  if (stata.isCutOff) process.exit(1);
}

async function takeTime(command: string): Promise<void> {
  const [, milliseconds, file] = /^(?:sleep (\d+)|wait_for_file "(.*)")/.exec(command) ?? [];
  if (milliseconds) await sleep(Number(milliseconds));
  while (file && !existsSync(file)) {
    // A test that ends without releasing its call must not leave this process behind.
    if (!existsSync(project)) process.exit(1);
    await sleep(20);
  }
}

/** The `help` tool types at a terminal. Writing to the pipe of a killed server would end this process. */
function show(text: string): void {
  if (process.stdout.isTTY) process.stdout.write(text);
}

const [mode, , batchFile = ''] = process.argv.slice(2);
if (mode === '/e') await type(`do "${batchFile}"`);
else {
  show(PROMPT);
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim().startsWith('exit')) process.exit(0);
    await type(line);
    show(line.replace(/^help (\w+)|.*/, (_, topic = '') => topic && `\n[R] ${topic}\n\nSyntax`) + PROMPT);
  }
}
