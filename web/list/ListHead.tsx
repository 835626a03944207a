import { ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { say } from '../ui/say.ts';
import { beganHeading } from '../ui/Time.tsx';
import type { Runs } from './useRuns.ts';

interface ListHeadProps {
  readonly total: number;
  readonly runs: Runs;
  /** The button vanishes once pressed, so the keyboard's focus needs somewhere to go. */
  readonly onShowNew: (isByKeyboard: boolean) => void;
}

export function ListHead({ total, runs: { waiting, hasShrunk }, onShowNew }: ListHeadProps): ReactNode {
  return (
    <div className="run-row run-columns">
      <strong role="status">{say('common.runs', { count: total })}</strong>
      <span className="row">
        {(waiting > 0 || hasShrunk) && (
          <button
            type="button"
            className="button primary"
            aria-keyshortcuts="G"
            onClick={({ detail }) => onShowNew(detail === 0)}
          >
            <ArrowUp aria-hidden />
            {waiting > 0 ? say('list.new', { count: waiting }) : say('list.update')}
            <kbd aria-hidden>G</kbd>
          </button>
        )}
      </span>
      <span className="optional">{say('list.tool')}</span>
      <span className="optional">{say('list.client')}</span>
      <span className="took figure">{say('list.took')}</span>
      <span className="figure">{beganHeading()}</span>
    </div>
  );
}
