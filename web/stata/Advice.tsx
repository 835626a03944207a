import './Advice.css';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlainCode } from '../../shared/messages/message.ts';
import { say } from '../ui/say.ts';

/** General advice, set apart so that it is not taken for something that the evidence shows. */
export function Advice({ code }: { code: PlainCode | null }): ReactNode {
  return (
    code && (
      <p className="advice">
        <Lightbulb role="img" aria-label={say('advice.label')} />
        {say(code)}
      </p>
    )
  );
}
