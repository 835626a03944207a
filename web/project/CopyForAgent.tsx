import { useMutation } from '@tanstack/react-query';
import { Check, ClipboardCopy } from 'lucide-react';
import type { ReactNode } from 'react';
import { request } from '../data/client.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { errorText } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { Text, TextBlock } from '../ui/Text.tsx';

const CONFIRMS_FOR_MS = 2500;

/** Copies the digest of the runs that match. Where the browser will not allow that, it shows the text. */
export function CopyForAgent({ query, quiet = false }: { query: string; quiet?: boolean }): ReactNode {
  const { data, error, mutate, reset } = useMutation({
    mutationFn: copyDigest,
    onSuccess: ({ isCopied }) => {
      if (isCopied) setTimeout(reset, CONFIRMS_FOR_MS);
    },
  });
  const Icon = data?.isCopied ? Check : ClipboardCopy;
  const label = say('project.copy.button');
  return (
    <>
      <button type="button" className={quiet ? 'button quiet' : 'button'} title={label} onClick={() => mutate(query)}>
        <Icon aria-hidden />
        {!quiet && label}
      </button>
      <span role="status" className="unseen">
        {data?.isCopied && say('project.copy.done')}
      </span>
      {(error || data?.isCopied === false) && (
        <Dialog title={label} onClose={reset}>
          <p role="alert">
            <Text>{error ? errorText(error) : say('project.copy.byHand')}</Text>
          </p>
          {data && <TextBlock>{data.digest}</TextBlock>}
        </Dialog>
      )}
    </>
  );
}

async function copyDigest(q: string): Promise<{ digest: string; isCopied: boolean }> {
  const digest = request('digest', { q }).then((response) => response.text());
  try {
    // Safari allows a write only during the click, so the clipboard is given the text before it has arrived.
    const blob = digest.then((text) => new Blob([text], { type: 'text/plain' }));
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return { digest: await digest, isCopied: true };
  } catch {
    return { digest: await digest, isCopied: false };
  }
}
