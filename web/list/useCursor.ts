import { useEffect, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { RunSummary } from '../../shared/api/runs.ts';
import { isSameRun, runHref, useOpenRun, useParam } from '../data/address.ts';
import type { RunRef } from '../data/queries.ts';
import type { ListPlace } from './place.ts';

export interface ListCursor {
  /** The run that was last open, focused or moved to. */
  readonly run: RunRef | null;
  /** Its row has yet to take the focus. */
  readonly wantsFocus: boolean;
  /** While a run is open, moving opens the next one in its place. */
  moveTo(run: RunSummary | undefined): void;
  noteFocus(run: RunRef | null): void;
}

const isTyping = (): boolean => document.activeElement instanceof HTMLInputElement;

export function useCursor(place: ListPlace): ListCursor {
  const open = useOpenRun();
  const tab = useParam('tab');
  const isOpen = open !== null;
  const [state, setState] = useState({
    run: open ?? place.cursor,
    isOpen,
    wantsFocus: !isOpen && place.cursor !== null && !isTyping(),
  });
  // When a run is closed, the focus returns to its row.
  if (isOpen !== state.isOpen || (open && !isSameRun(open, state.run ?? { run_id: '' })))
    setState({ run: open ?? state.run, isOpen, wantsFocus: !isOpen });
  useEffect(() => {
    place.cursor = state.run;
  }, [place, state.run]);
  // The row's own effect has run by now, and has taken the focus.
  useEffect(() => {
    if (state.wantsFocus) setState((now) => ({ ...now, wantsFocus: false }));
  }, [state]);
  return {
    ...state,
    moveTo(run) {
      if (run && isOpen) navigate(runHref(run, { tab }), { replace: true });
      else if (run) setState({ run, isOpen, wantsFocus: true });
    },
    noteFocus: (run) => setState((now) => (now.isOpen ? now : { ...now, run })),
  };
}
