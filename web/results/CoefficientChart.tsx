import { AxisBottom, AxisLeft } from '@visx/axis';
import { useParentSize } from '@visx/responsive';
import { scaleBand, scaleLinear } from '@visx/scale';
import type { ReactNode } from 'react';
import type { Specification } from '../../shared/api/results.ts';
import { nullValue } from '../../shared/compare/coefficients.ts';
import { formatEstimate } from '../../shared/text/figures.ts';
import { say } from '../ui/say.ts';
import { asLine, Text } from '../ui/Text.tsx';
import { type PlottedEstimate, plotted } from './points.ts';
import { specificationId } from './SpecificationRow.tsx';

interface CoefficientChartProps {
  readonly term: string;
  readonly specifications: readonly Specification[];
  readonly marked: number | null;
  readonly onMark: (number: number | null) => void;
}

const HEIGHT = 240;
const MARGIN = { top: 10, bottom: 24, left: 56 };
const LABEL_ROOM = 28;
/** The library would set its own font and colour. */
const PLAIN_LABELS = { fill: 'currentColor', fontFamily: 'inherit', fontSize: 11 };

/** One coefficient with its interval, in each specification. The list below it has the same figures as text. */
export function CoefficientChart({ term, specifications, marked, onMark }: CoefficientChartProps): ReactNode {
  const { parentRef, width } = useParentSize({ debounceTime: 0 });
  const { ratio, points, offScale } = plotted(specifications);
  const noEffect = nullValue({ ratio });
  const values = [noEffect, ...points.flatMap(({ b, interval }) => [b, ...(interval ?? [])])];
  const numbers = specifications.map(({ number }) => number);
  const floor = HEIGHT - MARGIN.bottom;
  const x = scaleBand({ domain: numbers, range: [MARGIN.left, Math.max(width, MARGIN.left)] });
  const y = scaleLinear({ domain: [Math.min(...values), Math.max(...values)], range: [floor, MARGIN.top] }).nice(5);
  const labelEvery = Math.ceil(LABEL_ROOM / (x.step() || 1));
  const coversNoEffect = ({ interval }: PlottedEstimate): boolean =>
    !interval || (interval[0] <= noEffect && noEffect <= interval[1]);
  return (
    <figure className="coefficient-chart" ref={parentRef}>
      <svg width="100%" height={HEIGHT} role="img" aria-label={asLine(say('results.chart', { term }))}>
        {numbers.map((number) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: it only scrolls to a row, which the keyboard reaches itself
          <rect
            key={number}
            x={x(number)}
            width={x.bandwidth()}
            height={floor}
            data-marked={number === marked}
            onPointerEnter={() => onMark(number)}
            onPointerLeave={() => onMark(null)}
            onClick={() => document.getElementById(specificationId(number))?.querySelector('a')?.focus()}
          />
        ))}
        {y.ticks(5).map((tick) => (
          <line key={tick} className="grid" x1={MARGIN.left} x2={width} y1={y(tick)} y2={y(tick)} />
        ))}
        <line className="no-effect" x1={MARGIN.left} x2={width} y1={y(noEffect)} y2={y(noEffect)} />
        <AxisLeft
          scale={y}
          left={MARGIN.left}
          numTicks={5}
          hideAxisLine
          hideTicks
          tickFormat={(tick) => formatEstimate(Number(tick))}
          tickLabelProps={PLAIN_LABELS}
        />
        <AxisBottom
          scale={x}
          top={floor}
          tickValues={numbers.filter((number) => number % labelEvery === 0)}
          hideAxisLine
          hideTicks
          tickLength={4}
          tickLabelProps={PLAIN_LABELS}
        />
        {points.map((point) => {
          const at = (x(point.number) ?? 0) + (0.5 + point.shift) * x.bandwidth();
          return (
            <g key={`${point.number} ${point.shift}`} className="point" data-hollow={coversNoEffect(point)}>
              {point.interval && <line x1={at} x2={at} y1={y(point.interval[0])} y2={y(point.interval[1])} />}
              <circle cx={at} cy={y(point.b)} r={Math.min(4, Math.max(1.5, x.step() / 3))} />
            </g>
          );
        })}
      </svg>
      <figcaption className="muted small">
        {say('results.legend', { value: noEffect })}
        {say.gap}
        {ratio !== null && <Text>{say('results.ratio', { ratio })}</Text>}
        {say.gap}
        {offScale > 0 && say('results.offScale', { count: offScale })}
      </figcaption>
    </figure>
  );
}
