import type { ReactNode } from 'react';
import type { PlainCode } from '../../shared/messages/message.ts';
import { say } from '../ui/say.ts';

/** What the evidence cannot give, and the authors must. The brackets keep it marked when it is copied as text. */
export function Blank({ code = 'report.editor.blank' }: { code?: PlainCode }): ReactNode {
  return <mark className="blank">[{say(code)}]</mark>;
}
