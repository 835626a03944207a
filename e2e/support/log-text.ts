import type { Work } from '../../shared/stata/facts/work.ts';
import { WorkReader } from '../../shared/stata/facts/work-reader.ts';
import { readSteps } from '../../shared/stata/log/step-reader.ts';

export const RULE = '-'.repeat(78);
export const DIVIDER = `${'-'.repeat(13)}+${'-'.repeat(64)}`;
export const COLUMNS = 'Coefficient  Std. err.      t    P>|t|     [95% conf. interval]';

export function workIn(log: string, projectFolders: readonly string[] = ['/home/ana/study']): Work {
  const reader = new WorkReader(projectFolders);
  readSteps(`${log}\n\n. \nend of do-file\n`, { listeners: [reader] });
  return reader.soFar();
}

/** A row whose t and interval follow from its estimate. */
export function row(name: string, b: number, se: number): string {
  const cells = [b, se, (b / se).toFixed(2), '0.050', (b - 2 * se).toFixed(5), (b + 2 * se).toFixed(5)];
  return `${name.padStart(12)} |${cells.map((cell) => String(cell).padStart(11)).join('')}`;
}

export function table(stub: string, rows: readonly string[], columns: string = COLUMNS): string {
  return [RULE, `${stub.padStart(12)} | ${columns}`, DIVIDER, ...rows, RULE].join('\n');
}

export function model(depvar: string, n: string, rows: readonly string[]): string {
  return `\nLinear regression                               Number of obs     = ${n.padStart(10)}\n\n${table(depvar, rows)}\n`;
}
