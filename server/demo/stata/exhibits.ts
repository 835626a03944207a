import { formatCount } from '../../../shared/text/format.ts';
import { criticalValue, pValue, type Results, type Row } from './estimation.ts';

const [WIDTH, HEIGHT, MARGIN] = [640, 400, 56];

/** What `esttab` writes: a column for each stored result. */
export function latexTable(columns: Results[], kept: string[] | undefined): string {
  const line = (label: string, cell: (column: Results) => string): string =>
    `${[label.replaceAll('_', '\\_').padEnd(14), ...columns.map((column) => cell(column).padStart(12))].join(' & ')} \\\\`;
  const names = new Set(kept ?? columns.flatMap(({ rows }) => rows.map(({ name }) => name)));
  const body = [...names].flatMap((name) => {
    const cell =
      (show: (row: Row, column: Results) => string) =>
      (column: Results): string => {
        const row = column.rows.find((candidate) => candidate.name === name);
        return row ? show(row, column) : '';
      };
    return [
      line(
        name,
        cell((row, { outcome }) => row.b.toFixed(3) + (outcome ? stars(row) : '')),
      ),
      line(
        '',
        cell(({ se }) => `(${se.toFixed(3)})`),
      ),
    ];
  });
  return [
    `\\begin{tabular}{l*{${columns.length}}{c}}`,
    '\\toprule',
    line('', ({ outcome = 'Mean' }) => outcome.replaceAll('_', '\\_')),
    '\\midrule',
    ...body,
    '\\midrule',
    line('Observations', ({ observations }) => formatCount(observations)),
    '\\bottomrule',
    '\\end{tabular}\n',
  ].join('\n');
}

/** What `graph export` writes after `coefplot`: each coefficient with its interval, as SVG. */
export function coefficientPlot(rows: Row[]): string {
  const margin = criticalValue(Number.POSITIVE_INFINITY);
  const reach = Math.ceil(10 * Math.max(0.1, ...rows.map(({ b, se }) => Math.abs(b) + margin * se))) / 10;
  const y = (value: number): number => Math.round(HEIGHT / 2 - (value / reach) * (HEIGHT / 2 - MARGIN));
  const grid = [-reach, 0, reach].map(
    (value) =>
      `<path d="M${MARGIN} ${y(value)}H${WIDTH - MARGIN / 2}" stroke="${value === 0 ? '#777' : '#ddd'}"/>` +
      `<text x="${MARGIN / 2}" y="${y(value) + 4}">${value}</text>`,
  );
  const marks = rows.map(({ name, b, se }, index) => {
    const x = Math.round(MARGIN + ((index + 0.5) * (WIDTH - 1.5 * MARGIN)) / rows.length);
    return (
      `<path d="M${x} ${y(b - margin * se)}V${y(b + margin * se)}" stroke="#1a476f" stroke-width="2"/>` +
      `<circle cx="${x}" cy="${y(b)}" r="5" fill="#1a476f"/><text x="${x}" y="${HEIGHT - MARGIN / 2}">${name}</text>`
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13" text-anchor="middle">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...grid,
    ...marks,
    '</svg>\n',
  ].join('\n');
}

function stars({ b, se }: Row): string {
  const p = pValue(b / se, Number.POSITIVE_INFINITY);
  return '*'.repeat([0.1, 0.05, 0.01].filter((level) => p < level).length);
}
