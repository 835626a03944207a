import './BarList.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Tone } from '../ui/Badge.tsx';

export interface Bar {
  readonly href: string;
  /** How many runs the link opens. */
  readonly count: number;
  readonly label: ReactNode;
  readonly figure: string;
  readonly parts: readonly (readonly [Tone, number])[];
}

const lengthOf = ({ parts }: Bar): number => parts.reduce((sum, [, size]) => sum + size, 0);

/** A ranking, in which each row leads to its runs. */
export function BarList({ bars, empty }: { bars: readonly Bar[]; empty: string }): ReactNode {
  if (bars.length === 0) return <p className="muted">{empty}</p>;
  const longest = Math.max(...bars.map(lengthOf)) || 1;
  return (
    <ul className="bar-list">
      {bars.map(({ href, count, label, figure, parts }) => (
        <li key={href}>
          <Link href={href} data-count={count}>
            <span className="clipped">{label}</span>
            <span className="bar">
              {parts.map(
                ([tone, size]) =>
                  size > 0 && <i key={tone} data-tone={tone} style={{ width: `${(100 * size) / longest}%` }} />,
              )}
            </span>
            <span className="figure muted">{figure}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
