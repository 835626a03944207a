import { Random } from '../random.ts';

export const OBSERVATIONS = 118_404;

const COUNT_FORMAT = new Intl.NumberFormat('en-US');
const RULE = '-'.repeat(78);

/** Values that an economist would notice if they were absurd. Anything else is drawn from its name. */
const EFFECTS: Record<string, number> = { 'ln_wage ln_mw': 0.21, 'ln_emp ln_mw': -0.03, 'ln_emp ln_pop': 0.94 };
const MEANS: Record<string, number> = { ln_wage: 5.71, ln_emp: 6.88, ln_mw: 2.08, ln_pop: 10.3, min_wage: 8.12 };

export function count(value: number): string {
  return COUNT_FORMAT.format(value);
}

export function summaryTable(variables: string[]): string[] {
  const rows = variables.map((variable) => {
    const random = new Random(variable);
    const mean = (MEANS[variable] ?? random.between(3, 9)) + random.between(0, 0.01);
    const deviation = mean * random.between(0.05, 0.2);
    const figures = [mean, deviation, mean - 2.4 * deviation, mean + 3.1 * deviation];
    return `${label(variable)}${count(OBSERVATIONS).padStart(11)}${figures.map((value) => figure(value, 11)).join('')}`;
  });
  return [
    '',
    '    Variable |        Obs       Mean  Std. dev.        Min        Max',
    `${'-'.repeat(13)}+${'-'.repeat(55)}`,
    ...rows,
  ];
}

export function regressionTable([outcome = 'y', ...terms]: string[], command: string, random: Random): string[] {
  const observations = command.includes(' if ') ? random.integer(40_000, 100_000) : OBSERVATIONS;
  const cluster = /cluster[ (](\w+)/.exec(command)?.[1];
  const regressors = terms.filter((term) => !term.startsWith('i.'));
  return [
    '',
    `${'Linear regression'.padEnd(52)}Number of obs = ${count(observations).padStart(10)}`,
    `${''.padEnd(52)}R-squared     = ${random.between(0.82, 0.97).toFixed(4).padStart(10)}`,
    '',
    ...(cluster ? [`(Std. err. adjusted for clusters in ${cluster})`.padStart(RULE.length)] : []),
    RULE,
    `${label(outcome)} Coefficient  Std. err.      t    P>|t|     [95% conf. interval]`,
    `${'-'.repeat(13)}+${'-'.repeat(64)}`,
    ...[...regressors, '_cons'].map((regressor) => coefficientRow(outcome, regressor, random)),
    RULE,
  ];
}

function coefficientRow(outcome: string, regressor: string, random: Random): string {
  const pair = `${outcome} ${regressor}`;
  const effect = EFFECTS[pair] ?? new Random(pair).between(-0.05, 0.08) + (regressor === '_cons' ? 3 : 0);
  const error = 0.012 + Math.abs(effect) * random.between(0.05, 0.2);
  const estimate = effect + error * random.between(-0.6, 0.6);
  const t = estimate / error;
  // Lin's approximation to the two-sided normal tail.
  const p = Math.exp(-0.717 * Math.abs(t) - 0.416 * t * t);
  const test = `${t.toFixed(2).padStart(9)}${p.toFixed(3).padStart(8)}`;
  const interval = `${figure(estimate - 1.96 * error, 13)}${figure(estimate + 1.96 * error, 12)}`;
  return `${label(regressor)}${figure(estimate, 11)}${figure(error, 11)}${test}${interval}`;
}

function label(variable: string): string {
  return `${variable.slice(0, 12).padStart(12)} |`;
}

function figure(value: number, width: number): string {
  const text = Math.abs(value) < 1 ? value.toFixed(7).replace('0.', '.') : value.toPrecision(7);
  return text.padStart(width);
}
