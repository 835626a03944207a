// A stand-in for console Stata. stata-mcp pipes a script to it for `stata_do`, and types at its prompt for `help`.
import { readFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { execute, quotedText, StataError } from './commands.ts';
import { Logs } from './logs.ts';

const logs = new Logs();

async function runDoFile(path: string): Promise<void> {
  const source = await readFile(path, 'utf8');
  logs.print('txt', ['']);
  try {
    for (const line of source.trimEnd().split(/\r?\n/)) await runDoFileLine(line);
    logs.print('com', ['. ']);
    logs.print('txt', ['end of do-file']);
  } catch (error) {
    if (!(error instanceof StataError)) throw error;
    const stop = `r(${error.returnCode});`;
    logs.print('err', [error.message, stop]);
    logs.print('txt', ['', 'end of do-file', '']);
    logs.print('err', [stop]);
  }
}

async function runDoFileLine(line: string): Promise<void> {
  logs.print('com', [`. ${line}`]);
  const isBlankOrComment = /^\s*(\*|\/\/|$)/.test(line);
  if (!isBlankOrComment) logs.print('txt', [...(await execute(line)), '']);
}

async function runTypedLine(line: string): Promise<void> {
  const command = line.trim();
  logs.print('com', [`. ${line}`]);
  if (command.startsWith('exit')) process.exit(0);
  else if (command.startsWith('log using')) openLog(command);
  else if (command.startsWith('log close')) logs.closeAll();
  else if (command.startsWith('do ')) await runDoFile(quotedText(command));
  else show((await execute(command)).join('\n'));
  logs.print('txt', ['']);
}

function openLog(command: string): void {
  const name = /name\((\w+)\)$/.exec(command)?.[1] ?? '<unnamed>';
  const path = quotedText(command);
  logs.open({ name, path, type: path.endsWith('.smcl') ? 'smcl' : 'text' });
}

function show(text: string): void {
  // Writing to the pipe of a killed server would end this process, whose run should outlive it.
  if (process.stdout.isTTY) process.stdout.write(text);
}

const PROMPT = '\n\n. ';

show(PROMPT);
for await (const line of createInterface({ input: process.stdin })) {
  await runTypedLine(line);
  show(PROMPT);
}
