import './Histogram.css';
import { useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { RESULTS } from '../../shared/model/vocabulary.ts';
import { formatCount } from '../../shared/text/format.ts';
import { runsHref } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { useHeld } from '../ui/being-read.ts';
import { say } from '../ui/say.ts';
import { axisEnds, axisTop, type Bins, describeBin, queryOfBins, totalOf } from './bins.ts';

interface HistogramProps {
  readonly query: string;
  readonly height: number;
  /** Where a narrowed query leads. */
  readonly hrefOf?: (query: string) => string;
}

const MOST_BINS = 90;
const NO_BINS: Bins = { query: '', bin_ms: 0, bins: [] };

const isPlain = ({ ctrlKey, metaKey }: { ctrlKey: boolean; metaKey: boolean }): boolean => !ctrlKey && !metaKey;

/** Runs over time. Each bar links to its runs; a drag, or Shift with the arrows, selects several. */
export function Histogram({ query, height, hrefOf = runsHref }: HistogramProps): ReactNode {
  const [cursor, setCursor] = useState<number | null>(null);
  const [anchor, setAnchor] = useState<number | null>(null);
  const histogram = useHeld(useQuery(queries.histogram(query, MOST_BINS)).data ?? NO_BINS, anchor !== null);
  const { bins } = histogram;
  const top = axisTop(histogram);
  const rangeTo = (index: number): [number, number] => [
    Math.min(anchor ?? index, index),
    Math.max(anchor ?? index, index),
  ];
  const leave = (): void => {
    setCursor(null);
    setAnchor(null);
  };
  const select = (index: number): void => {
    leave();
    navigate(hrefOf(queryOfBins(histogram, ...rangeTo(index))));
  };
  const indexAt = ({ clientX, currentTarget }: PointerEvent): number => {
    const { left, width } = currentTarget.getBoundingClientRect();
    return Math.max(0, Math.min(bins.length - 1, Math.floor(((clientX - left) / width) * bins.length)));
  };
  const beginDrag = (event: PointerEvent): void => {
    if (event.button !== 0 || !isPlain(event) || bins.length === 0) return;
    // The drag goes on outside the chart, and may end there.
    event.currentTarget.setPointerCapture(event.pointerId);
    setAnchor(indexAt(event));
  };
  const onKeyDown = ({ key, shiftKey, currentTarget: bar }: KeyboardEvent, index: number): void => {
    const next = { ArrowLeft: bar.previousElementSibling, ArrowRight: bar.nextElementSibling }[key];
    if (!(next instanceof HTMLElement)) return;
    setAnchor(shiftKey ? (anchor ?? index) : null);
    next.focus();
  };

  const [from, until] = cursor === null ? [-1, -1] : rangeTo(cursor);
  const caption = cursor !== null && cursor < bins.length ? [describeBin(histogram, cursor)] : axisEnds(histogram);
  return (
    <figure className="histogram" aria-label={say('histogram.name')}>
      <div className="y-axis muted" aria-hidden>
        {bins.length > 0 && [top, 0].map((tick) => <span key={tick}>{formatCount(tick)}</span>)}
      </div>
      <div
        className="bars"
        style={{ height }}
        onPointerDown={beginDrag}
        onPointerMove={(event) => setCursor(indexAt(event))}
        onPointerUp={(event) => anchor !== null && select(indexAt(event))}
        onPointerLeave={leave}
      >
        {bins.map(({ start, counts }, index) => (
          <a
            key={start}
            href={hrefOf(queryOfBins(histogram, index, index))}
            draggable={false}
            aria-label={describeBin(histogram, index)}
            tabIndex={index === bins.length - 1 ? 0 : -1}
            data-count={totalOf(counts)}
            data-brushed={from <= index && index <= until}
            onFocus={() => setCursor(index)}
            onBlur={({ relatedTarget, currentTarget }) =>
              relatedTarget?.parentNode !== currentTarget.parentNode && setCursor(null)
            }
            onClick={(event) => {
              if (!isPlain(event)) return;
              event.preventDefault();
              // A click that no pointer made comes from the keyboard or a screen reader.
              if (event.detail === 0) select(index);
            }}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            {RESULTS.filter((result) => counts[result] > 0).map((result) => (
              <i key={result} data-tone={result} style={{ height: `${(100 * counts[result]) / top}%` }} />
            ))}
          </a>
        ))}
      </div>
      <figcaption className="row muted">
        {caption.map((text) => (
          <span key={text} className="clipped">
            {text}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
