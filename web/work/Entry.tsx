import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FactSource } from '../../shared/stata/facts/work.ts';
import { asLine, Text } from '../ui/Text.tsx';
import { Origin } from './Origin.tsx';

interface EntryProps {
  readonly icon: LucideIcon;
  readonly source: FactSource;
  readonly command?: string | null;
  readonly children: ReactNode;
}

/** One thing that a run did, with the command that did it. */
export function Entry({ icon: Icon, source, command, children }: EntryProps): ReactNode {
  return (
    <li className="entry">
      <Icon aria-hidden />
      <span className="what">
        {children}
        {command && (
          <code className="muted clipped" title={asLine(command)}>
            <Text>{command}</Text>
          </code>
        )}
      </span>
      <Origin source={source} />
    </li>
  );
}
