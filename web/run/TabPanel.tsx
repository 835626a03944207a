import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import { useHeld, useIsBeingRead } from '../ui/being-read.ts';
import { say } from '../ui/say.ts';
import type { Tab } from './tabs.ts';

const SCROLL_KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'PageUp', 'PageDown', 'Home', 'End', ' '];

/** One tab of one run. It takes the focus as it opens, so that the keyboard scrolls it. */
export function TabPanel({ tab, run }: { tab: Tab; run: RunView }): ReactNode {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const isInUse = document.activeElement?.closest('input, dialog, .run-actions');
    if (!isInUse) panel.current?.focus();
  }, []);
  // Later calls add to a run's relations, which would push down whatever follows them.
  const [isBeingRead, attention] = useIsBeingRead();
  const related = useHeld(run.related, isBeingRead);
  return (
    <section
      ref={panel}
      className="tab"
      aria-label={say(tab.name)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard
      tabIndex={0}
      onKeyDown={passOnScrolling}
      {...attention}
    >
      <tab.View run={{ ...run, related }} />
    </section>
  );
}

/** A log or a listing scrolls within the tab, which itself does not. */
function passOnScrolling({ key, target, currentTarget: panel }: KeyboardEvent<HTMLElement>): void {
  if (target !== panel || !SCROLL_KEYS.includes(key) || panel.scrollHeight > panel.clientHeight) return;
  panel.querySelector<HTMLElement>('.rows')?.focus();
}
