import './Histogram.css';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { Histogram as Bins, ResultCounts } from '../../shared/api/insight.ts';
import { DAY, MINUTE } from '../../shared/base/time.ts';
import { RESULTS } from '../../shared/model/vocabulary.ts';
import { formatCount, formatTime, zoneName } from '../../shared/text/format.ts';
import { say } from '../ui/say.ts';

interface HistogramProps {
  readonly histogram: Bins;
  readonly height: number;
  readonly onSelect: (from: number, until: number) => void;
}

const totalOf = (counts: ResultCounts): number => RESULTS.reduce((sum, result) => sum + counts[result], 0);

/** Runs over time. A click selects one bar's period; a drag, or Shift with the arrows, selects several. */
export function Histogram({ histogram: { bins, bin_ms }, height, onSelect }: HistogramProps): ReactNode {
  const [cursor, setCursor] = useState<number | null>(null);
  const [anchor, setAnchor] = useState<number | null>(null);
  const tallest = Math.max(1, ...bins.map(({ counts }) => totalOf(counts)));
  const startOf = (index: number): number => Date.parse(bins[0]?.start ?? '') + index * bin_ms;
  const timeOf = (index: number): string =>
    formatTime(startOf(index)).slice(0, bin_ms >= DAY ? 10 : bin_ms >= MINUTE ? 16 : 19);
  const describe = (index: number): string => {
    const parts = RESULTS.flatMap((result) => {
      const count = bins[index]?.counts[result];
      return count ? `${formatCount(count)} ${say(`result.${result}`)}` : [];
    });
    return `${timeOf(index)}: ${parts.join(', ') || 'no runs'}`;
  };
  const rangeTo = (index: number): [number, number] => [
    Math.min(anchor ?? index, index),
    Math.max(anchor ?? index, index),
  ];
  const select = (index: number): void => {
    const [first, last] = rangeTo(index);
    leave();
    onSelect(startOf(first), startOf(last + 1));
  };
  const leave = (): void => {
    setCursor(null);
    setAnchor(null);
  };
  const onKeyDown = ({ key, shiftKey, currentTarget: bar }: KeyboardEvent, index: number): void => {
    const next = { ArrowLeft: bar.previousElementSibling, ArrowRight: bar.nextElementSibling }[key];
    if (!(next instanceof HTMLElement)) return;
    setAnchor(shiftKey ? (anchor ?? index) : null);
    next.focus();
  };

  const [from, until] = cursor === null ? [-1, -1] : rangeTo(cursor);
  return (
    <figure className="histogram" aria-label="Runs over time">
      <div className="bars" style={{ height }} onPointerLeave={leave}>
        {bins.map(({ start, counts }, index) => (
          <button
            key={start}
            type="button"
            aria-label={describe(index)}
            tabIndex={index === bins.length - 1 ? 0 : -1}
            data-brushed={from <= index && index <= until}
            onPointerEnter={() => setCursor(index)}
            onFocus={() => setCursor(index)}
            onBlur={({ relatedTarget, currentTarget }) =>
              relatedTarget?.parentNode !== currentTarget.parentNode && setCursor(null)
            }
            onPointerDown={() => setAnchor(index)}
            onPointerUp={() => anchor !== null && select(index)}
            // A click that no pointer made comes from the keyboard or a screen reader.
            onClick={({ detail }) => detail === 0 && select(index)}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            {RESULTS.filter((result) => counts[result] > 0).map((result) => (
              <i key={result} data-tone={result} style={{ height: `${(100 * counts[result]) / tallest}%` }} />
            ))}
          </button>
        ))}
      </div>
      <figcaption className="row muted">
        {cursor !== null && <span className="clipped">{describe(cursor)}</span>}
        {cursor === null && bins.length > 0 && (
          <>
            <span>{timeOf(0)}</span>
            <span className="pushed">
              {timeOf(bin_ms >= DAY ? bins.length - 1 : bins.length)} {zoneName(startOf(bins.length))}
            </span>
          </>
        )}
      </figcaption>
    </figure>
  );
}
