import './Badge.css';
import {
  CircleCheck,
  CircleDot,
  CircleX,
  Flag,
  LoaderCircle,
  type LucideIcon,
  ShieldBan,
  ShieldOff,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunSummary } from '../../shared/api/runs.ts';
import { headline } from '../../shared/labels/results.ts';
import type { Effect, Result } from '../../shared/model/vocabulary.ts';
import { say } from './say.ts';

/** Every state borrows the colour and icon of the result that it is most like. */
export type Tone = Result;

export const EFFECT_TONES: Record<Effect, Tone> = {
  prevented: 'blocked',
  warned: 'unclear',
  inconsistent: 'failed',
};
export const SEVERITY_TONES = { error: 'failed', warning: 'unclear', note: 'completed' } as const;

const ICONS: Record<Tone, LucideIcon> = {
  ok: CircleCheck,
  completed: CircleDot,
  running: LoaderCircle,
  unclear: TriangleAlert,
  blocked: ShieldBan,
  failed: CircleX,
};

interface BadgeProps {
  readonly tone: Tone;
  readonly icon?: LucideIcon;
  readonly children?: ReactNode;
}

export function Badge({ tone, icon: Icon = ICONS[tone], children }: BadgeProps): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      <Icon aria-hidden />
      {children && <span>{children}</span>}
    </span>
  );
}

export function ResultBadge({ run }: { run: RunSummary }): ReactNode {
  return <Badge tone={run.result}>{say(headline(run))}</Badge>;
}

export function Marks({ run }: { run: RunSummary }): ReactNode {
  return (
    <>
      {run.flagged && (
        <Badge tone="failed" icon={Flag}>
          {say('mark.flagged')}
        </Badge>
      )}
      {run.guard_off && (
        <Badge tone="unclear" icon={ShieldOff}>
          {say('mark.guardOff')}
        </Badge>
      )}
    </>
  );
}

export function Callout({ tone, icon, children }: BadgeProps): ReactNode {
  return (
    <div className="callout" data-tone={tone}>
      <Badge tone={tone} icon={icon} />
      <div className="stack">{children}</div>
    </div>
  );
}
