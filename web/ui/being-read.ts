// What is being read never moves. These say when something is being read, and keep it still.
import { type DOMAttributes, useState } from 'react';

/** True while the pointer is over the element that takes the handlers, or the keyboard has brought the focus into it. */
export function useIsBeingRead(): [boolean, DOMAttributes<HTMLElement>] {
  const [isPointedAt, setPointedAt] = useState(false);
  const [isKeyed, setKeyed] = useState(false);
  return [
    isPointedAt || isKeyed,
    {
      onPointerEnter: () => setPointedAt(true),
      onPointerLeave: () => setPointedAt(false),
      onPointerDown: () => setKeyed(false),
      onFocus: ({ target }) => setKeyed(target.matches(':focus-visible')),
      onBlur({ target, currentTarget, relatedTarget }) {
        // A dialog, or another window, only borrows the focus.
        const isBorrowed = relatedTarget?.closest('dialog') || document.activeElement === target;
        if (!isBorrowed && !currentTarget.contains(relatedTarget)) setKeyed(false);
      },
    },
  ];
}

/** The latest value, except while held: then the one that it had when the hold began. */
export function useHeld<T>(value: T, isHeld: boolean): T {
  const [held, setHeld] = useState<{ value: T } | null>(null);
  if (isHeld !== (held !== null)) setHeld(isHeld ? { value } : null);
  return isHeld && held ? held.value : value;
}
