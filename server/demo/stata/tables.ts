import { formatCount } from '../../../shared/text/format.ts';
import { criticalValue, type Model, pValue, type Results } from './estimation.ts';

const WIDTH = 78;
const RULE = '-'.repeat(WIDTH);
const STUB_WIDTH = 12;

export function summaryTable({ rows, observations }: Results): string[] {
  const lines = rows.map(({ name, b: mean, se: deviation }) => {
    const figures = [
      figure(mean, 12),
      figure(deviation, 12),
      figure(mean - 2.4 * deviation, 11),
      figure(mean + 3.1 * deviation, 11),
    ];
    return `${stub(name)}${formatCount(observations).padStart(11)}${figures.join('')}`;
  });
  return ['', `${stub('Variable')}        Obs        Mean    Std. dev.       Min        Max`, divider(57), ...lines];
}

export function modelTable(
  title: string,
  { outcome, observations, rows, clusters, degreesOfFreedom, rSquared }: Model,
): string[] {
  const isBootstrap = !Number.isFinite(degreesOfFreedom);
  const statistic = isBootstrap ? 'z' : 't';
  const counted = clusters && `${formatCount(clusters.count)} clusters in ${clusters.variable})`;
  const note = `${isBootstrap ? '(Replications based on' : '(Std. err. adjusted for'} ${counted}`.padStart(WIDTH);
  const above = isBootstrap
    ? `   Observed   Bootstrap${'Normal-based'.padStart(37)}`
    : clusters && 'Robust'.padStart(21);
  const margin = criticalValue(degreesOfFreedom);
  return [
    '',
    `${title.padEnd(50)}Number of obs   =${formatCount(observations).padStart(11)}`,
    `${''.padEnd(50)}R-squared       =${rSquared.toFixed(4).padStart(11)}`,
    '',
    ...(clusters ? [note] : []),
    RULE,
    ...(above ? [stub('') + above] : []),
    `${stub(outcome)} Coefficient  ${above ? 's' : 'S'}td. err.      ${statistic}    P>|${statistic}|     [95% conf. interval]`,
    divider(64),
    ...rows.map(({ name, b, se }) => {
      const test =
        (b / se).toFixed(2).padStart(9) +
        pValue(b / se, degreesOfFreedom)
          .toFixed(3)
          .padStart(8);
      return `${stub(name)}${figure(b, 11)}${figure(se, 11)}${test}${figure(b - margin * se, 13)}${figure(b + margin * se, 12)}`;
    }),
    RULE,
  ];
}

export function mergeReport(matched: number, masterOnly: number): string[] {
  const rule = '-'.repeat(41);
  const row = (label: string, count: number): string => label + formatCount(count).padStart(rule.length - label.length);
  const sides = [`${row('    from master', masterOnly)}  (_merge==1)`, `${row('    from using', 0)}  (_merge==2)`, ''];
  return [
    '',
    'Result                      Number of obs',
    rule,
    row('Not matched', masterOnly),
    ...(masterOnly > 0 ? sides : []),
    `${row('Matched', matched)}  (_merge==3)`,
    rule,
  ].map((line) => line && `    ${line}`);
}

function divider(width: number): string {
  return `${'-'.repeat(STUB_WIDTH + 1)}+${'-'.repeat(width)}`;
}

function stub(name: string): string {
  const shortened = name.length > STUB_WIDTH ? `${name.slice(0, STUB_WIDTH - 2)}~${name.at(-1)}` : name;
  return `${shortened.padStart(STUB_WIDTH)} |`;
}

/** Stata's `%9.0g`: seven digits, with no zero at either end. */
function figure(value: number, width: number): string {
  const rounded = Number(Math.abs(value) < 1 ? value.toFixed(7) : value.toPrecision(7));
  return String(rounded)
    .replace(/^(-?)0\./, '$1.')
    .padStart(width);
}
