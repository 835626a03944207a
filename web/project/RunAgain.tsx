import type { ReactNode } from 'react';
import type { ProjectFile } from '../../shared/api/files.ts';
import { toRunAgain } from '../../shared/project/shown-state.ts';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { useFirst } from '../ui/useFirst.tsx';
import { keyOfFile } from './addresses.ts';
import { FileName } from './FileName.tsx';
import { StateBadge } from './StateBadge.tsx';

export function RunAgain({ files }: { files: readonly ProjectFile[] }): ReactNode {
  const due = toRunAgain(files);
  const [shown, more] = useFirst(due, 8);
  const title = say('project.again.title');
  return (
    <Section title={title} note={due.length > 1 && say('project.again.note')}>
      {due.length === 0 ? (
        <p className="muted">{say('project.again.none')}</p>
      ) : (
        <ol className="entries" aria-label={title}>
          {shown.map((file) => (
            <li key={keyOfFile(file)} className="numbered">
              <span className="place muted">{file.run_order}</span>
              <div className="row">
                <FileName file={file} />
                <span className="pushed unbroken">
                  <StateBadge file={file} />
                </span>
              </div>
              <p className="muted">
                <Text>{file.reason}</Text>
              </p>
              {file.in_cycle && <p className="muted">{say('project.again.cycle')}</p>}
            </li>
          ))}
        </ol>
      )}
      {more}
    </Section>
  );
}
