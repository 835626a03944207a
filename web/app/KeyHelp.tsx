import type { ReactNode } from 'react';
import { Dialog } from '../ui/Dialog.tsx';
import { say } from '../ui/say.ts';
import { PAGES } from './pages.ts';

const KEYS = [
  ['J K', 'keys.move'],
  ['N', 'keys.problem'],
  ['G', 'keys.top'],
  ['Enter', 'keys.open'],
  ['↑ ↓ Space', 'keys.scroll'],
  ['[ ]', 'keys.tab'],
  ['Esc', 'keys.back'],
  ['← →', 'keys.fold'],
  ['/', 'keys.query'],
  ['P', 'keys.pause'],
  ['?', 'keys.help'],
] as const;

export function KeyHelp({ onClose }: { onClose: () => void }): ReactNode {
  const pages = [PAGES.map((_, index) => index + 1).join(' '), 'shell.pages'] as const;
  return (
    <Dialog title={say('keys.title')} onClose={onClose}>
      <ul className="stack">
        {[...KEYS, pages].map(([keys, action]) => (
          <li key={keys} className="row">
            {say(action)}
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
