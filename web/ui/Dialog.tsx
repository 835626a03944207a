import './Dialog.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { say } from './say.ts';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

const showModal = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  return (
    <dialog
      ref={showModal}
      aria-label={title}
      closedby="any"
      onClose={onClose}
      onKeyDown={(key) => key.stopPropagation()}
    >
      <form method="dialog" className="row">
        <h2>{title}</h2>
        <button type="submit" className="button quiet pushed" aria-label={say('common.close')}>
          <X aria-hidden />
        </button>
      </form>
      {children}
    </dialog>
  );
}
