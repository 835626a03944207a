import { Database, FilePen, Filter, type LucideIcon, Merge, Minus, Plus, Rows3 } from 'lucide-react';
import { createContext, type ReactNode, use } from 'react';
import { Link } from 'wouter';
import { changesSize, distinctFiles } from '../../shared/compare/work.ts';
import { sampleSentence } from '../../shared/labels/sample.ts';
import type { FileUse, SampleChange, Work } from '../../shared/stata/facts/work.ts';
import { Badge } from '../ui/Badge.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { useFirst } from '../ui/useFirst.tsx';
import { Entry } from './Entry.tsx';

const FIRST_ENTRIES = 8;

export const SAMPLE_ICONS: Record<SampleChange['kind'], LucideIcon> = {
  deleted: Minus,
  created: Plus,
  merge: Merge,
  resized: Rows3,
  excluded: Filter,
};

/** Where a file of the project opens. */
export const LinkToFile = createContext<((path: string) => string) | null>(null);

/** The files that a run read, and what became of their observations, in the order of the log. */
export function DataFlow({ work: { files, sample } }: { work: Work }): ReactNode {
  const all = [...files.filter(({ access }) => access === 'read'), ...sample.filter(changesSize)];
  // A file is listed again once the sample has changed, or later deletions would seem to add to the earlier ones.
  const fresh = new Set<string>();
  const entries = all
    .sort((a, b) => a.log_line - b.log_line)
    .filter((entry) => {
      if ('path' in entry) return fresh.size < fresh.add(entry.path).size;
      fresh.clear();
      return true;
    });
  return <Entries title={say('summary.data')} entries={entries} />;
}

export function Written({ work: { files } }: { work: Work }): ReactNode {
  const entries = distinctFiles(files).filter(({ access }) => access === 'write');
  return <Entries title={say('summary.written')} entries={entries} />;
}

function Entries({ title, entries }: { title: string; entries: readonly (FileUse | SampleChange)[] }): ReactNode {
  const [shown, more] = useFirst(entries, FIRST_ENTRIES);
  if (entries.length === 0) return null;
  return (
    <Section title={title}>
      <ul>
        {shown.map((entry) =>
          'path' in entry ? (
            <FileEntry key={`${entry.log_offset} ${entry.path}`} file={entry} />
          ) : (
            <SampleEntry key={`${entry.log_offset} ${entry.kind}`} change={entry} />
          ),
        )}
      </ul>
      {more}
    </Section>
  );
}

function FileEntry({ file }: { file: FileUse }): ReactNode {
  const { access, path, basis, replaced, outside_project } = file;
  const href = use(LinkToFile);
  const name = <Text>{path}</Text>;
  return (
    <Entry icon={access === 'read' ? Database : FilePen} source={file}>
      <span className="file">{href && !outside_project ? <Link href={href(path)}>{name}</Link> : name}</span>
      {outside_project && (
        <Badge tone={access === 'write' ? 'unclear' : 'completed'}>{say('summary.file.outside')}</Badge>
      )}
      {replaced && <span className="muted small">{say('summary.file.replaced')}</span>}
      {access === 'write' && basis === 'code' && (
        <span className="muted small" title={say('summary.file.unconfirmed.hint')}>
          {say('summary.file.unconfirmed')}
        </span>
      )}
    </Entry>
  );
}

function SampleEntry({ change }: { change: SampleChange }): ReactNode {
  return (
    <Entry icon={SAMPLE_ICONS[change.kind]} source={change} command={change.command}>
      <span>{say(sampleSentence(change))}</span>
      {change.kind === 'merge' && (change.master_only || change.using_only) ? (
        <span className="merge-bar" aria-hidden>
          <i style={{ flexGrow: change.matched }} />
          <i style={{ flexGrow: change.master_only ?? 0 }} />
          <i style={{ flexGrow: change.using_only ?? 0 }} />
        </span>
      ) : null}
    </Entry>
  );
}
