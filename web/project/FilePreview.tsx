import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { FileView, Preview } from '../../shared/api/files.ts';
import { CodeDiff } from '../compare/CodeDiff.tsx';
import { queries, type RunRef } from '../data/queries.ts';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { asLine, Text, TextBlock } from '../ui/Text.tsx';

export function FilePreview({ view: { file, preview, differs } }: { view: FileView }): ReactNode {
  if (preview === null) return null;
  if (differs && preview.kind === 'text' && !preview.cut && file.run_id !== null)
    return <Edits run={{ project: file.project, run_id: file.run_id }} text={preview.text} />;
  const note = preview.kind === 'text' && preview.cut && say('project.preview.cut');
  return (
    <Section title={say('project.preview.title')} note={note}>
      <Contents preview={preview} path={file.path} />
    </Section>
  );
}

function Contents({ preview, path }: { preview: Preview; path: string }): ReactNode {
  if (preview.kind === 'none') return <p className="muted">{preview.reason}</p>;
  if (preview.kind === 'image')
    return (
      <img className="preview-image" src={`data:${preview.media_type};base64,${preview.base64}`} alt={asLine(path)} />
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard
    <div className="panel preview-text" tabIndex={0}>
      <TextBlock>{preview.text}</TextBlock>
    </div>
  );
}

function Edits({ run, text }: { run: RunRef; text: string }): ReactNode {
  const title = say('project.edits.title');
  return (
    <Loaded query={useQuery(queries.exactCode(run))} failure={say('project.edits.failure')}>
      {(ran) =>
        ran.exact && ran.text !== null ? (
          <CodeDiff title={title} before={ran.text} after={text} />
        ) : (
          <Section title={title}>
            <p className="muted">
              <Text>{ran.explanation}</Text>
            </p>
          </Section>
        )
      }
    </Loaded>
  );
}
