// What stands in a page's place until the evidence can be shown.

import { FolderSearch, Lock, Unplug } from 'lucide-react';
import { type ReactNode, useActionState } from 'react';
import type { ServerStatus } from '../../shared/api/status.ts';
import { formatBytes } from '../../shared/text/format.ts';
import { offerToken } from '../data/token.ts';
import { Empty } from '../ui/States.tsx';
import { say } from '../ui/say.ts';

export function Locked(): ReactNode {
  const [wasRefused, tryLink] = useActionState(
    async (_: boolean, form: FormData) => !(await offerToken(String(form.get('link')))),
    false,
  );
  return (
    <Empty icon={Lock} title={say('gate.locked')}>
      <p>{say('gate.lockedAdvice')}</p>
      <form className="unlock row" action={tryLink}>
        <label className="field">
          <input name="link" aria-label={say('gate.link')} placeholder={say('gate.link')} autoComplete="off" required />
        </label>
        <button type="submit" className="button primary">
          {say('gate.unlock')}
        </button>
      </form>
      {wasRefused && (
        <p className="still-locked" role="alert">
          {say('gate.stillLocked')}
        </p>
      )}
    </Empty>
  );
}

export function Unreachable(): ReactNode {
  return (
    <Empty icon={Unplug} title={say('gate.unreachable')}>
      <p>{say('gate.unreachableAdvice')}</p>
    </Empty>
  );
}

export function Indexing({ status: { bytes_read, bytes_found } }: { status: ServerStatus }): ReactNode {
  return (
    <Empty icon={FolderSearch} title={say('gate.indexing')}>
      <progress aria-label={say('gate.indexing')} value={bytes_read} max={bytes_found} />
      <p>{say('gate.progress', { read: formatBytes(bytes_read), found: formatBytes(bytes_found) })}</p>
    </Empty>
  );
}
