import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WaterfallRow } from '../../shared/waterfall/rows.ts';
import type { Scale } from '../../shared/waterfall/scale.ts';
import type { RowLook } from './row-looks.tsx';
import { percent } from './zoom.ts';

const INDENT = 14;
const DEEPEST_INDENT = 10;

interface TreeRowProps {
  readonly id: string;
  readonly row: WaterfallRow;
  readonly look: RowLook;
  readonly scale: Scale;
  readonly isSelected: boolean;
  readonly isFolded: boolean;
  readonly onSelect: () => void;
  readonly onFold: (isFolded: boolean) => void;
  readonly onZoom: () => void;
}

export function TreeRow({
  id,
  row,
  look,
  scale,
  isSelected,
  isFolded,
  onSelect,
  onFold,
  onZoom,
}: TreeRowProps): ReactNode {
  const { depth, hasChildren, start, end } = row;
  const [left, right] = [scale.place(start), scale.place(end)];
  const Chevron = isFolded ? ChevronRight : ChevronDown;
  return (
    // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the tree has the focus and the keys
    <div
      id={id}
      className="span-row"
      role="treeitem"
      aria-level={depth + 1}
      aria-selected={isSelected}
      aria-expanded={hasChildren ? !isFolded : undefined}
      onClick={onSelect}
      onDoubleClick={onZoom}
    >
      <span className="name row" style={{ paddingLeft: Math.min(depth, DEEPEST_INDENT) * INDENT }}>
        <Chevron aria-hidden visibility={hasChildren ? undefined : 'hidden'} onClick={() => onFold(!isFolded)} />
        {look.name}
      </span>
      <span className="figure">{look.took}</span>
      <span className="figure self muted">{look.self}</span>
      <span className="track" data-tone={look.bar?.tone}>
        {look.bar && right >= 0 && left <= 1 && (
          <i data-style={look.bar.style} style={{ left: percent(left), right: percent(1 - right) }} />
        )}
      </span>
    </div>
  );
}
