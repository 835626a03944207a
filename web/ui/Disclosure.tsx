import './Disclosure.css';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

/** For a summary with a layout of its own, which takes the browser's marker away. */
export function Disclosure(): ReactNode {
  return <ChevronRight aria-hidden className="disclosure muted" />;
}

/** What few readers need, one click away at the foot of a page. */
export function Fold({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <details className="fold">
      <summary className="row">
        <Disclosure />
        {label}
      </summary>
      {children}
    </details>
  );
}
