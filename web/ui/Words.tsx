import './Words.css';
import type { ReactNode } from 'react';
import type { Edit } from '../../shared/api/runs.ts';
import type { Piece } from '../../shared/compare/text.ts';
import { say } from './say.ts';
import { asCode } from './Text.tsx';

export function Words({ pieces, isAdded }: { pieces: readonly Piece[]; isAdded: boolean }): ReactNode {
  const Changed = isAdded ? 'ins' : 'del';
  return (
    <span className="words">
      {pieces.map(([text, isChanged], index) =>
        // biome-ignore lint/suspicious/noArrayIndexKey: a piece has no identity but its place
        isChanged ? <Changed key={index}>{asCode(text)}</Changed> : asCode(text),
      )}
    </span>
  );
}

/** The most telling line of an edit. */
export function EditedLine({
  edit: { added, removed, line },
  className,
}: {
  edit: Edit;
  className?: string;
}): ReactNode {
  return (
    <code className={className} title={say('compare.code.counts', { added, removed })}>
      {line.is_added ? '+ ' : '− '}
      <Words pieces={line.pieces} isAdded={line.is_added} />
      {Math.max(added, removed) > 1 && ' …'}
    </code>
  );
}
