import './FileGraph.css';
import { type ReactNode, useMemo } from 'react';
import type { ProjectFile } from '../../../shared/api/files.ts';
import { Section } from '../../ui/Section.tsx';
import { Loaded } from '../../ui/States.tsx';
import { say } from '../../ui/say.ts';
import { Canvas } from './Canvas.tsx';
import { type Network, networkOf } from './network.ts';
import { useDrawing } from './useDrawing.ts';

/** Past these, a drawing takes too long to lay out and tells a reader nothing. */
const MOST_FILES = 400;
const MOST_LINKS = 1000;

interface FileGraphProps {
  readonly files: readonly ProjectFile[];
  /** Keeps only what leads to these files, and what follows from them. */
  readonly around?: readonly ProjectFile[] | undefined;
  /** The file whose page this is. */
  readonly current?: string;
}

export function FileGraph({ files, around, current }: FileGraphProps): ReactNode {
  const network = useMemo(() => networkOf(files, around), [files, around]);
  if (network.edges.length === 0) return null;
  const isTooLarge = network.files.size > MOST_FILES || network.edges.length > MOST_LINKS;
  return (
    <Section title={say('project.graph.title')} note={!isTooLarge && <Legend />} wide>
      {isTooLarge ? (
        <p className="muted">{say('project.graph.tooLarge', { count: network.files.size })}</p>
      ) : (
        <Drawn network={network} current={current} />
      )}
    </Section>
  );
}

function Drawn({ network, current }: { network: Network; current: string | undefined }): ReactNode {
  return (
    <Loaded query={useDrawing(network)} failure={say('project.graph.failure')}>
      {(drawing) => <Canvas drawing={drawing} files={network.files} current={current} />}
    </Loaded>
  );
}

function Legend(): ReactNode {
  return (
    <span className="graph-legend">
      <span>{say('project.graph.confirmed')}</span>
      <span data-inferred>{say('project.graph.inferred')}</span>
    </span>
  );
}
