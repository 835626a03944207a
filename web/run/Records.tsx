import type { ReactNode } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import { groupBy } from '../../shared/base/collections.ts';
import { RawLines } from '../ui/RawLines.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { asLine } from '../ui/Text.tsx';

/** The run's lines, as they stand in each file. */
export function Records({ run }: { run: RunView }): ReactNode {
  return (
    <div className="sections">
      {[...groupBy(run.records, ({ file }) => file)].map(([file, records]) => (
        <Section key={file} title={asLine(file)} note={say('pane.records.lines', { count: records.length })}>
          <RawLines lines={records} />
        </Section>
      ))}
    </div>
  );
}
