// These draw what they are given and fetch nothing, so that the offline report can use them too.
import './work.css';
import { EyeOff, History, TableProperties } from 'lucide-react';
import type { ReactNode } from 'react';
import type { NoticeView } from '../../shared/api/notices.ts';
import { changesSize } from '../../shared/compare/work.ts';
import { unseenSentences } from '../../shared/labels/work.ts';
import type { Work } from '../../shared/stata/facts/work.ts';
import { Callout } from '../ui/Badge.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { useFirst } from '../ui/useFirst.tsx';
import { DataFlow, Written } from './DataFlow.tsx';
import { Entry } from './Entry.tsx';
import { Models } from './Models.tsx';
import { Origin } from './Origin.tsx';

const FIRST_NOTES = 4;

/** What a run read, estimated and wrote, and what its log does not show. */
export function WorkSections({ work, isFinished = false }: { work: Work; isFinished?: boolean }): ReactNode {
  return (
    <div className="work sections">
      {work.seen_earlier && (
        <Callout tone="completed" icon={History}>
          <p>{say('summary.seenEarlier')}</p>
        </Callout>
      )}
      {isFinished && isEmpty(work) && <p className="muted">{say('summary.nothing')}</p>}
      <DataFlow work={work} />
      <Models tables={work.estimates} />
      <Written work={work} />
      <Unseen work={work} />
    </div>
  );
}

function isEmpty(work: Work): boolean {
  const { estimates, sample, files, unread_tables } = work;
  return [estimates, sample.filter(changesSize), files, unread_tables, unseenSentences(work)].every(
    ({ length }) => length === 0,
  );
}

function Unseen({ work }: { work: Work }): ReactNode {
  const [tables, more] = useFirst(work.unread_tables, FIRST_NOTES);
  const sentences = unseenSentences(work);
  if (tables.length + sentences.length === 0) return null;
  return (
    <Section title={say('summary.unseen')}>
      <ul>
        {sentences.map((sentence) => (
          <li key={sentence.code} className="entry">
            <EyeOff aria-hidden />
            {say(sentence)}
          </li>
        ))}
        {tables.map((table) => (
          <Entry key={table.log_offset} icon={TableProperties} source={table} command={table.command}>
            <span>{say(`work.unread.${table.reason}`)}</span>
          </Entry>
        ))}
      </ul>
      {more}
    </Section>
  );
}

interface NoticesProps {
  readonly notices: readonly NoticeView[];
  /** A way to the other run that a notice concerns. */
  readonly linkFor?: (notice: NoticeView) => ReactNode;
}

export function WorkNotices({ notices, linkFor }: NoticesProps): ReactNode {
  const [shown, more] = useFirst(notices, FIRST_NOTES);
  if (notices.length === 0) return null;
  return (
    <section className="work stack" aria-label={say('summary.notices')}>
      {shown.map((notice) => (
        <Callout key={`${notice.code} ${notice.source?.log_offset} ${notice.path}`} tone="unclear">
          <div className="notice-text">
            <p>
              <strong>{say(`notice.${notice.code}`)}</strong> <Text>{notice.text}</Text> {linkFor?.(notice)}
            </p>
            {notice.source && <Origin source={notice.source} />}
          </div>
        </Callout>
      ))}
      {more}
    </section>
  );
}
