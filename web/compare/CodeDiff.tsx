import './compare.css';
import '../stata/Listing.css';
import { type ReactNode, useMemo } from 'react';
import type { DiffLine } from '../../shared/compare/text.ts';
import { useJob } from '../stata/worker-jobs.ts';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { useFirst } from '../ui/useFirst.tsx';
import { Words } from '../ui/Words.tsx';

const FIRST_LINES = 300;
const TONES = { '+': 'ok', '-': 'failed', ' ': undefined } as const;

interface CodeDiffProps {
  readonly title: string;
  readonly before: string;
  readonly after: string;
  /** Whether the two had the same bytes, where they are known to. */
  readonly isSame?: boolean;
}

/** The lines that differ between two versions of a do-file, with the changed words marked. */
export function CodeDiff({ title, before, after, isSame = before === after }: CodeDiffProps): ReactNode {
  const diff = useJob('compare', before, after);
  const hunks = diff.data;
  // Null stands for the unchanged lines between two hunks.
  const lines = useMemo(() => hunks?.flatMap((hunk, index) => (index > 0 ? [null, ...hunk] : hunk)) ?? [], [hunks]);
  const [shown, more] = useFirst(lines, FIRST_LINES);
  const count = (sign: string): number => lines.filter((line) => line?.sign === sign).length;
  const note = lines.length > 0 && say('compare.code.counts', { added: count('+'), removed: count('-') });
  return (
    <Section title={title} note={note}>
      <Loaded query={diff} failure={say('compare.failure')}>
        {(found) =>
          lines.length === 0 ? (
            <p className="muted">
              {say(found === null ? 'compare.code.tooMuch' : isSame ? 'compare.code.same' : 'compare.code.lineEnds')}
            </p>
          ) : (
            // biome-ignore lint/a11y/useSemanticElements: a fieldset is for controls
            <div className="panel listing diff" role="group" aria-label={say('compare.code.lines')}>
              <div>
                {shown.map((line, index) => (
                  // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its place
                  <Line key={index} line={line} />
                ))}
              </div>
            </div>
          )
        }
      </Loaded>
      {more}
    </Section>
  );
}

function Line({ line }: { line: DiffLine | null }): ReactNode {
  if (line === null)
    return (
      <div data-kind="gap">
        <span className="margin">⋯</span>
      </div>
    );
  return (
    <div data-tone={TONES[line.sign]}>
      <span className="margin">
        <span>{line.before}</span>
        <span>{line.after}</span>
        <span>{line.sign === '-' ? '−' : line.sign}</span>
      </span>
      <Words pieces={line.pieces} isAdded={line.sign === '+'} />
    </div>
  );
}
