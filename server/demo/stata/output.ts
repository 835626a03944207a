import { Random } from '../random.ts';
import { count, OBSERVATIONS, regressionTable, summaryTable } from './tables.ts';

const DOTS_PER_LINE = 50;

/** Lines that appear together, after a share of the run's time in proportion to `effort`. */
export interface Passage {
  effort: number;
  lines: string[];
}

/** Made-up output that depends on the command alone, so that a rerun prints the same numbers. */
export function outputOf(command: string): Passage[] {
  const [, prefix = '', body = command] = /^((?:eststo|bootstrap|permute)\b[^:]*): *(.*)/.exec(command) ?? [];
  const [name = '', ...variables] = body.replace(/( if | using | \[|,).*/, '').split(/ +/);
  const random = new Random(command);
  if (name === 'summarize') return [{ effort: 2, lines: summaryTable(variables) }];
  if (!['regress', 'areg', 'reghdfe'].includes(name)) return [{ effort: 1, lines: notes(name, body, random) }];
  return [...replications(prefix), { effort: 6, lines: regressionTable(variables, body, random) }];
}

function replications(prefix: string): Passage[] {
  const total = Number(/reps\((\d+)\)/.exec(prefix)?.[1] ?? 0);
  if (total === 0) return [];
  const title = `${prefix.startsWith('permute') ? 'Permutations' : 'Bootstrap replications'} (${count(total)})`;
  const progress = Array.from({ length: Math.floor(total / DOTS_PER_LINE) }, (_, index) => ({
    effort: 20,
    lines: [`${'.'.repeat(DOTS_PER_LINE)}${String((index + 1) * DOTS_PER_LINE).padStart(6)}`],
  }));
  return [{ effort: 1, lines: ['', title, '----+--- 1 ---+--- 2 ---+--- 3 ---+--- 4 ---+--- 5'] }, ...progress];
}

function notes(name: string, command: string, random: Random): string[] {
  const file = /"([^"]+)"/.exec(command)?.[1];
  switch (name) {
    case 'import':
      return [`(${random.integer(6, 19)} vars, ${count(OBSERVATIONS + random.integer(4000, 9000))} obs)`];
    case 'drop':
    case 'keep':
      return command.includes(' if ') ? [`(${count(random.integer(40, 2400))} observations deleted)`] : [];
    case 'replace':
      return [`(${count(random.integer(12, 900))} real changes made)`];
    case 'merge':
      return [
        '',
        '    Result                      Number of obs',
        `    ${'-'.repeat(41)}`,
        `    Not matched${'0'.padStart(30)}`,
        `    Matched${count(OBSERVATIONS).padStart(34)}`,
        `    ${'-'.repeat(41)}`,
      ];
    case 'xtset':
      return ['', `Panel variable: ${command.split(' ')[1]} (unbalanced)`, ` Time variable: ${command.split(' ')[2]}`];
    case 'save':
      return [`file ${file} saved`];
    case 'esttab':
      return [`(output written to ${file})`];
    case 'graph':
      return [`file ${file} saved as PDF format`];
    case 'display':
      return [file ?? ''];
    default:
      return [];
  }
}
