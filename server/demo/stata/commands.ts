import { posix } from 'node:path';
import { formatCount } from '../../../shared/text/format.ts';
import { Random } from '../random.ts';
import type { Command } from './command.ts';
import { type Dataset, decodeData, encodeData, filtered, merged } from './data.ts';
import { estimate, type Results, summarize } from './estimation.ts';
import { coefficientPlot, latexTable } from './exhibits.ts';
import { type Folder, withExtension } from './folder.ts';
import { mergeReport, modelTable, summaryTable } from './tables.ts';

/** What one command leaves for the next. */
export interface Memory {
  readonly folder: Folder;
  data: Dataset;
  latest?: Results;
  stored: Results[];
}

/** Lines that appear together, after a share of the run's time in proportion to `effort`. */
interface Passage {
  effort: number;
  lines: string[];
}

type Handler = (command: Command, memory: Memory) => string[];

const DOTS_PER_LINE = 50;
const MODEL_TITLES = new Map([
  ['reg', 'Linear regression'],
  ['regress', 'Linear regression'],
  ['areg', 'Linear regression, absorbing indicators'],
  ['reghdfe', 'HDFE Linear regression'],
]);

/** Commands that are not listed here succeed silently. */
const HANDLERS: Record<string, Handler> = {
  use({ words: [first = ''], file = first }, memory): string[] {
    memory.data = load(file, memory);
    return [];
  },
  import({ words: [, second = ''], file = second }, memory): string[] {
    memory.data = load(file, memory);
    return [`(${new Random(file).integer(6, 19)} vars, ${formatCount(memory.data.observations)} obs)`];
  },
  save({ words: [name = 'data'] }, { folder, data }): string[] {
    const file = withExtension(name, '.dta');
    folder.write(file, encodeData(data));
    return [`file ${file} saved`];
  },
  drop: deleteRows,
  keep: deleteRows,
  merge({ file = '' }, memory): string[] {
    memory.data = merged(memory.data, load(file, memory));
    const { observations, unmatched = 0 } = memory.data;
    return mergeReport(observations - unmatched, unmatched);
  },
  joinby({ file = '' }, memory): string[] {
    memory.data = filtered(merged(memory.data, load(file, memory)), '_merge == 3');
    return [];
  },
  replace: ({ text }) => [`(${formatCount(new Random(text).integer(12, 900))} real changes made)`],
  count: ({ condition }, { data }) => [`  ${formatCount((condition ? filtered(data, condition) : data).observations)}`],
  xtset: ({ words: [panel, time] }) => ['', `Panel variable: ${panel} (unbalanced)`, ` Time variable: ${time}`],
  summarize: (command, { data }) => summaryTable(summarize(command, data)),
  estpost(command, memory): string[] {
    return summaryTable(
      remember(summarize({ ...command, words: command.words.slice(1) }, memory.data), command, memory),
    );
  },
  eststo({ words: [first] }, memory): string[] {
    memory.stored = first === 'clear' || !memory.latest ? [] : [...memory.stored, memory.latest];
    return [];
  },
  esttab({ file, options }, { folder, stored, latest }): string[] {
    if (!file) return [];
    const kept = /keep\((.*?)\)/.exec(options)?.[1]?.split(' ');
    folder.write(file, latexTable(stored.length === 0 && latest ? [latest] : stored, kept));
    return [`(output written to ${file})`];
  },
  graph({ words: [action, file = ''] }, { folder, latest }): string[] {
    if (action !== 'export') return [];
    folder.write(file, coefficientPlot(latest?.rows.filter(({ name }) => !/^(_cons|ln_pop)$/.test(name)) ?? []));
    return [`file ${file} saved as ${posix.extname(file).slice(1).toUpperCase()} format`];
  },
  which: ({ words: [name = ''] }) => [`~/ado/plus/${name[0]}/${name}.ado`, '*! version 6.12.3 08aug2023'],
  cd: ({ words: [folder = '.'] }, memory) => [memory.folder.changeTo(folder)],
  display: ({ words }) => [words.join(' ')],
};

export function runCommand(command: Command, memory: Memory): Passage[] {
  const title = MODEL_TITLES.get(command.name);
  if (!title) {
    const lines = Object.hasOwn(HANDLERS, command.name) ? HANDLERS[command.name]?.(command, memory) : undefined;
    return lines?.length ? [{ effort: 0, lines }] : [];
  }
  const model = remember(estimate(command, memory.data), command, memory);
  return [...replications(command.prefix), { effort: 6, lines: modelTable(title, model) }];
}

function load(file: string, { folder }: Memory): Dataset {
  return decodeData(file, folder.read(file, '.dta'));
}

function remember<T extends Results>(results: T, { prefix }: Command, memory: Memory): T {
  memory.latest = results;
  if (prefix.startsWith('eststo')) memory.stored.push(results);
  return results;
}

function deleteRows({ condition }: Command, memory: Memory): string[] {
  if (!condition) return [];
  const before = memory.data.observations;
  memory.data = filtered(memory.data, condition);
  return [`(${formatCount(before - memory.data.observations)} observations deleted)`];
}

function replications(prefix: string): Passage[] {
  const total = Number(/reps\((\d+)\)/.exec(prefix)?.[1] ?? 0);
  if (total === 0) return [];
  const title = `Bootstrap replications (${formatCount(total)})`;
  const progress = Array.from({ length: Math.floor(total / DOTS_PER_LINE) }, (_, index) => ({
    effort: 20,
    lines: [`${'.'.repeat(DOTS_PER_LINE)}${String((index + 1) * DOTS_PER_LINE).padStart(6)}`],
  }));
  return [{ effort: 1, lines: ['', title, '----+--- 1 ---+--- 2 ---+--- 3 ---+--- 4 ---+--- 5'] }, ...progress];
}
