/** What a command printed between its previous table, if any, and this one. */
export interface Preamble {
  readonly n: number | null;
  readonly r2: number | null;
  readonly title: string | null;
  readonly clusters: number | null;
  readonly clusteredBy: string | null;
  /** Which stage of an instrumental-variables model it announces. */
  readonly stage: 'first' | 'last' | null;
  /** It spells out the expressions of `nlcom`. */
  readonly isCombination: boolean;
  readonly isTest: boolean;
  /** Its header is that of `margins`. */
  readonly isMargins: boolean;
}

/** `gsem` also counts the observations of each response. */
const OBSERVATIONS =
  /^(?!Response).*?(?<!Eff\. |Subpop\. )(?:Number of obs(?:ervations|\.)?|No\. of obs\.?) *= *([\d,.]+)(?:\s|$)/;
const R_SQUARED = /(?<!Adj |Within )(?:R-squared|Centered R2) *= *(-?\d*[.,]\d+)/;
const CLUSTERS = /([\d,.]+) clusters in ([^)]+)\)|Number of clusters \(([^)]+)\) *= *([\d,.]+)/;
const CLUSTERING = /adjusted for clustering on ([^)]+)\)/;
const TITLE = /^[A-Z][\w\-():,./]*(?: [\w\-():,./]+)*/;
const NO_TITLE = /^(?:Number|No|Log|Sample|Statistics|Group|Method|Iteration|Fitting)\b/;
const FIRST_STAGE = /^(?:First-stage|Reduced-form) .*regression/;
const LAST_STAGE = /^Instrumental.variables|^IV \(2SLS\)|IV regression|(?:GMM|LIML|CUE|OLS) estimation/;
const MARGINS = /^(?:Adjusted predictions|Predictive margins|(?:Average|Conditional) marginal effects)/;
const EXPRESSION = /^ *[\w~]+: +\S/;
/** A row of the summary that `sureg`, `reg3` and `mvreg` print in place of a header. */
const EQUATION = /^\S+ +([\d,]+) +\d+ +[\d.]/;

export function readPreamble(lines: readonly string[]): Preamble {
  const isCombination = endsInExpression(lines);
  const at = isCombination ? -1 : lines.findLastIndex((line) => line.includes(' of obs') && OBSERVATIONS.test(line));
  const header = at < 0 ? [] : lines.slice(at);
  const nearby = lines.slice(Math.max(0, (at < 0 ? lines.length : at) - 3));
  const clusters = lastMatch(nearby, 'cluster', CLUSTERS);
  const stage = lines.findLast((line) => line[0] !== ' ' && (FIRST_STAGE.test(line) || LAST_STAGE.test(line)));
  return {
    n: isCombination ? null : (wholeNumber(OBSERVATIONS.exec(header[0] ?? '')?.[1]) ?? equationsN(lines)),
    r2: decimal(lastMatch(header, 'R', R_SQUARED)?.[1]),
    title:
      titleIn(header[0]) ??
      (at < 0 ? null : titleIn(nearby.slice(0, 3).findLast((line) => /regression|estimation/.test(line)))),
    clusters: wholeNumber(clusters?.[1] ?? clusters?.[4]),
    clusteredBy: clusters?.[2] ?? clusters?.[3] ?? lastMatch(nearby, 'cluster', CLUSTERING)?.[1] ?? null,
    stage: stage === undefined ? null : FIRST_STAGE.test(stage) ? 'first' : 'last',
    isCombination,
    isMargins: header.some((line) => MARGINS.test(line)),
    isTest: lines.slice(-6).some((line) => /-sample (?:test of proportion|z test)/.test(line)),
  };
}

/** `bootstrap` and `margins` also list expressions, but under a header of their own. */
function endsInExpression(lines: readonly string[]): boolean {
  const last = lines.findLastIndex((line) => !line.includes('|') && !line.startsWith('--'));
  const text = lines[last] ?? '';
  if (!EXPRESSION.test(text)) return false;
  const above = lines.slice(0, last + 1).findLast((line) => !EXPRESSION.test(line) || /^ *[Cc]ommand:/.test(line));
  return /_b\[|\[\w+\]/.test(text) && !/[Cc]ommand:/.test(above ?? '');
}

function equationsN(lines: readonly string[]): number | null {
  const start = lines.findLastIndex((line) => /^Equation +Obs\b/.test(line));
  if (start < 0) return null;
  const counts = new Set(lines.slice(start).flatMap((line) => EQUATION.exec(line)?.[1] ?? []));
  return counts.size === 1 ? wholeNumber([...counts][0]) : null;
}

function titleIn(line: string | undefined): string | null {
  const title = TITLE.exec(line ?? '')?.[0];
  return title === undefined || NO_TITLE.test(title) ? null : title.replace(/ Number of obs.*/, '');
}

function lastMatch(lines: readonly string[], hint: string, pattern: RegExp): RegExpExecArray | null {
  return pattern.exec(lines.findLast((line) => line.includes(hint) && pattern.test(line)) ?? '');
}

/** Either mark may separate thousands. Weights can make the count fractional, and it is then left out. */
export function wholeNumber(text: string | undefined): number | null {
  return text !== undefined && /^\d+$|^\d{1,3}(?:,\d{3})+$|^\d{1,3}(?:\.\d{3})+$/.test(text)
    ? Number(text.replace(/\D/g, ''))
    : null;
}

function decimal(text: string | undefined): number | null {
  return text === undefined ? null : Number(text.replace(',', '.'));
}
