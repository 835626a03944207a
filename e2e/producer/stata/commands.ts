import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { count, madeUpFraction, regressionTable, summaryTable } from './tables.ts';

export class StataError extends Error {
  readonly returnCode: number;

  constructor(returnCode: number, message: string) {
    super(message);
    this.returnCode = returnCode;
  }
}

const SURVEY_VARIABLES = ['wage', 'school', 'exper', 'female', 'union', 'region', 'year'];
const SURVEY_OBSERVATIONS = 4812;
const MOST_OBSERVATIONS_IN_MEMORY = 1e9;

const data = { variables: new Set<string>(), observations: 0 };

/** Resolves to the lines the command prints. Commands not listed here succeed silently. */
export async function execute(command: string): Promise<string[]> {
  const [beforeOptions = ''] = command.split(',');
  const [name, ...words] = beforeOptions.trim().split(/\s+/);
  const [first = '', second = ''] = words;

  switch (name) {
    case 'use':
      data.variables = new Set(SURVEY_VARIABLES);
      data.observations = SURVEY_OBSERVATIONS;
      return ['(Household wage survey)'];
    case 'generate':
      data.variables.add(first);
      return [];
    case 'drop':
    case 'keep':
      return deleteObservations(command);
    case 'summarize':
      return summaryTable(variableList(words), data.observations);
    case 'regress':
      return regressionTable(variableList(words), data.observations);
    case 'display':
      return [quotedText(command)];
    case 'help':
      return ['', `[R] ${first}`, '', 'Syntax', '', `        ${first} varlist [if] [in] [, options]`];
    case 'set':
      if (first === 'obs' && Number(second) > MOST_OBSERVATIONS_IN_MEMORY) crash();
      return [];
    case 'sleep':
      await sleep(Number(first));
      return [];
    case 'wait_for_file':
      await waitForFile(quotedText(command));
      return [];
    default:
      return [];
  }
}

export function quotedText(command: string): string {
  return command.split('"')[1] ?? '';
}

function variableList(words: string[]): string[] {
  const names = words.includes('if') ? words.slice(0, words.indexOf('if')) : words;
  const unknown = names.find((name) => !data.variables.has(name));
  if (unknown !== undefined) throw new StataError(111, `variable ${unknown} not found`);
  return names;
}

function deleteObservations(command: string): string[] {
  const deleted = Math.round(0.05 * madeUpFraction(command) * data.observations);
  data.observations -= deleted;
  return [`(${count(deleted)} observations deleted)`];
}

function crash(): never {
  console.error('stata: cannot allocate memory');
  process.exit(1);
}

async function waitForFile(path: string): Promise<void> {
  const projectDir = process.cwd();
  while (!existsSync(path)) {
    // A test that ends without releasing its call must not leave this process behind.
    if (!existsSync(projectDir)) process.exit(1);
    await sleep(20);
  }
}
