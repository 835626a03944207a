import {
  CircleCheck,
  CircleDashed,
  CircleHelp,
  CircleSlash,
  CircleX,
  ClockAlert,
  Database,
  LoaderCircle,
  type LucideIcon,
  PencilLine,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { ProjectFile } from '../../shared/api/files.ts';
import { type ShownState, shownState } from '../../shared/project/shown-state.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { say } from '../ui/say.ts';

export const STATE_LOOKS: Record<ShownState, readonly [Tone, LucideIcon]> = {
  failing: ['failed', CircleX],
  edited: ['unclear', PencilLine],
  stale: ['unclear', ClockAlert],
  running: ['running', LoaderCircle],
  left_over: ['unclear', ClockAlert],
  unknown: ['completed', CircleHelp],
  never_run: ['completed', CircleDashed],
  current: ['ok', CircleCheck],
  input: ['completed', Database],
  gone: ['completed', CircleSlash],
};

export function StateBadge({ file }: { file: Pick<ProjectFile, 'state' | 'kind' | 'left_over'> }): ReactNode {
  return <ShownStateBadge state={shownState(file)} />;
}

export function ShownStateBadge({ state }: { state: ShownState }): ReactNode {
  const [tone, icon] = STATE_LOOKS[state];
  return (
    <Badge tone={tone} icon={icon}>
      {say(`project.state.${state}`)}
    </Badge>
  );
}
