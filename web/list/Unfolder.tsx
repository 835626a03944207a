import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { say } from '../ui/say.ts';
import type { ListRow } from './rows.ts';

/** For the pointer. The keyboard has the arrows, so the list stays one stop of Tab. */
export function Unfolder({ reads, isUnfolded, onToggle }: ListRow & { onToggle: () => void }): ReactNode {
  const name = say('list.readsAbout', { count: reads });
  return (
    <button
      type="button"
      className="unfolder muted"
      tabIndex={-1}
      title={name}
      aria-expanded={isUnfolded}
      onClick={onToggle}
    >
      <ChevronRight aria-hidden />
    </button>
  );
}
