import type { ReactNode } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import { sourceLinks } from '../stata/links.ts';
import { useSteps } from '../stata/useSteps.ts';
import { LinksToSource } from '../work/Origin.tsx';
import { Waterfall } from './Waterfall.tsx';

export function WaterfallTab({ run }: { run: RunView }): ReactNode {
  return (
    <LinksToSource value={sourceLinks(run)}>
      <Waterfall run={run} commands={useSteps(run)} />
    </LinksToSource>
  );
}
