import './Tiles.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatCount } from '../../shared/text/format.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';

export interface Tile {
  readonly href: string;
  readonly tone: Tone;
  readonly label: string;
  readonly count: number;
}

/** Headline counts. They are also the legend of the charts below them. */
export function Tiles({ tiles }: { tiles: readonly Tile[] }): ReactNode {
  return (
    <div className="tiles">
      {tiles.map(({ href, tone, label, count }) => (
        <Link key={href} href={href} data-count={count}>
          <Badge tone={tone}>{label}</Badge>
          <strong>{formatCount(count)}</strong>
        </Link>
      ))}
    </div>
  );
}
