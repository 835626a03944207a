import { Share } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../ui/Dialog.tsx';
import { deferred } from '../ui/deferred.tsx';
import { say } from '../ui/say.ts';

const ExportForm = deferred(async () => (await import('./ExportForm.tsx')).ExportForm);

export function ExportButton({ query }: { query: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onPointerEnter={ExportForm.preload} onClick={() => setOpen(true)}>
        <Share aria-hidden />
        {say('export.title')}
      </button>
      {isOpen && (
        <Dialog title={say('export.title')} onClose={() => setOpen(false)}>
          <ExportForm firstQuery={query} onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
