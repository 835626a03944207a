import './Disclosure.css';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

/** For a summary with a layout of its own, which takes the browser's marker away. */
export function Disclosure(): ReactNode {
  return <ChevronRight aria-hidden className="disclosure muted" />;
}
