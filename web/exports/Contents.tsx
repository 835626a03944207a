import './Contents.css';
import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ExportPreview } from '../../shared/api/exports.ts';
import { Badge } from '../ui/Badge.tsx';
import { Facts } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';

export function Contents({ contents }: Pick<ExportPreview, 'contents'>): ReactNode {
  const listOf = (leaves: boolean): ReactNode => {
    const items = contents.filter((item) => item.leaves === leaves);
    return (
      items.length > 0 && (
        <ul>
          {items.map(({ what }) => (
            <li key={what} className="content row">
              <Badge tone={leaves ? 'running' : 'completed'} icon={leaves ? Check : Minus} />
              {what}
            </li>
          ))}
        </ul>
      )
    );
  };
  return (
    <div className="contents">
      <Facts
        facts={[
          [say('export.in'), listOf(true)],
          [say('export.out'), listOf(false)],
        ]}
      />
    </div>
  );
}
