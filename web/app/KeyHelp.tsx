import type { ReactNode } from 'react';
import { Dialog } from '../ui/Dialog.tsx';

const KEYS = [
  ['J', 'Next run'],
  ['K', 'Previous run'],
  ['N', 'Next problem'],
  ['Enter', 'Open the run'],
  ['Esc', 'Back to the list'],
  ['[ ]', 'Previous or next tab of a run'],
  ['/', 'Edit the query'],
  ['P', 'Pause or resume'],
  ['1 2 3 4', 'Runs, Overview, Security, Integrity'],
  ['← ↑ ↓ →', 'Move within a chart or waterfall'],
  ['?', 'This list'],
] as const;

export function KeyHelp({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <ul className="stack">
        {KEYS.map(([keys, action]) => (
          <li key={keys} className="row">
            {action}
            <span className="pushed" />
            {keys.split(' ').map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
