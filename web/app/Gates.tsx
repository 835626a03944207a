// What stands in a page's place until the evidence can be shown.
import { FolderSearch, Lock, Unplug } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ServerStatus } from '../../shared/api/status.ts';
import { formatBytes } from '../../shared/text/format.ts';
import { storeToken } from '../data/token.ts';
import { Empty } from '../ui/States.tsx';

export function Locked(): ReactNode {
  const [wasTried, setTried] = useState(false);
  const tryLink = (form: FormData): void => {
    storeToken(String(form.get('link')));
    setTried(true);
  };
  return (
    <Empty icon={Lock} title="This tab is locked">
      <p>
        The dashboard prints a new link in its terminal each time it starts. Open that link or paste it here, and this
        page will unlock where you left it.
      </p>
      <form className="unlock row" action={tryLink}>
        <label className="field">
          <input
            name="link"
            aria-label="The link"
            placeholder="Paste the link"
            pattern="[ -~]+"
            autoComplete="off"
            required
          />
        </label>
        <button type="submit" className="button primary">
          Unlock
        </button>
      </form>
      {wasTried && (
        <p className="still-locked" role="alert">
          That link did not unlock it. Copy the latest one from the terminal.
        </p>
      )}
    </Empty>
  );
}

export function Unreachable(): ReactNode {
  return (
    <Empty icon={Unplug} title="The dashboard is not answering">
      <p>Check that it is still running in its terminal. This page keeps trying.</p>
    </Empty>
  );
}

export function Indexing({ status: { bytes_read, bytes_found } }: { status: ServerStatus }): ReactNode {
  return (
    <Empty icon={FolderSearch} title="Reading the evidence">
      <progress aria-label="Evidence read" value={bytes_read} max={bytes_found} />
      <p>
        {formatBytes(bytes_read)} of {formatBytes(bytes_found)}
      </p>
    </Empty>
  );
}
