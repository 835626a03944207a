import { createHash } from 'node:crypto';

export function summaryTable(variables: string[], observations: number): string[] {
  const rows = variables.map((name) => {
    const mean = 2 + 18 * madeUpFraction(name);
    return row(name, [count(observations), mean.toFixed(5), (mean / 3).toFixed(6), '0', (mean * 2.4).toFixed(0)]);
  });
  return ['', row('Variable', ['Obs', 'Mean', 'Std. dev.', 'Min', 'Max']), divider('+'), ...rows];
}

export function regressionTable([outcome = '', ...regressors]: string[], observations: number): string[] {
  const model = [outcome, ...regressors].join(' ');
  const rows = [...regressors, '_cons'].map((name) => {
    const estimate = 0.12 * madeUpFraction(`${name} in ${model}`);
    const error = 0.004 + 0.01 * madeUpFraction(name);
    const interval = [estimate - 1.96 * error, estimate + 1.96 * error].map((bound) => bound.toFixed(6));
    return row(name, [estimate.toFixed(6), error.toFixed(6), (estimate / error).toFixed(2), ...interval]);
  });
  return [
    '',
    `${'Linear regression'.padEnd(46)}Number of obs   =${count(observations).padStart(11)}`,
    `${''.padEnd(46)}R-squared       =${(0.2 + 0.2 * madeUpFraction(model)).toFixed(4).padStart(11)}`,
    '',
    divider('-'),
    row(outcome, ['Coefficient', 'Std. err.', 't', '[95% conf.', 'interval]']),
    divider('+'),
    ...rows,
    divider('-'),
  ];
}

export function count(value: number): string {
  return value.toLocaleString('en-US');
}

/** Derived from the text, so that the same command prints the same figures on every run. */
export function madeUpFraction(text: string): number {
  return createHash('sha256').update(text).digest().readUInt16BE() / 2 ** 16;
}

function row(label: string, cells: string[]): string {
  return `${label.padStart(12)} |${cells.map((cell) => cell.padStart(12)).join('')}`;
}

function divider(junction: string): string {
  return `${'-'.repeat(13)}${junction}${'-'.repeat(60)}`;
}
