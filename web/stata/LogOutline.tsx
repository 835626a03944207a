import { CircleX, Table2, TriangleAlert } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useMemo, useState } from 'react';
import type { RunSteps } from '../../shared/api/steps.ts';
import type { Work } from '../../shared/stata/facts/work.ts';
import { Badge } from '../ui/Badge.tsx';
import { Rows } from '../ui/Rows.tsx';
import { Select } from '../ui/Select.tsx';
import { say } from '../ui/say.ts';
import { asLine, Text } from '../ui/Text.tsx';

const ROW_HEIGHT = 24;
const INDENT = 12;
const DEEPEST_INDENT = 6;

interface Entry {
  readonly kind: 'command' | 'stop' | 'error' | 'table';
  readonly offset: number;
  readonly depth: number;
  readonly text: string;
}

interface LogOutlineProps {
  readonly steps: RunSteps;
  readonly work: Work | null;
  readonly isReading: boolean;
  readonly at: number | null;
  readonly onGo: (offset: number) => void;
}

/** The log's commands, each with its errors and tables under it. */
export function LogOutline({ steps, work, isReading, at, onGo }: LogOutlineProps): ReactNode {
  const id = useId();
  const [showing, show] = useState<'all' | 'findings'>('all');
  const all = useMemo(() => entriesOf(steps, work), [steps, work]);
  const entries = showing === 'all' ? all : all.filter(({ kind }) => kind !== 'command');
  const current = at === null ? -1 : entries.findLastIndex(({ offset }) => offset <= at);
  const onKeyDown = (event: KeyboardEvent): void => {
    const index = { ArrowDown: current + 1, ArrowUp: current - 1, Home: 0, End: entries.length - 1 }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    if (entries[index]) onGo(entries[index].offset);
  };
  return (
    <div className="log-outline">
      <Select
        label={say('log.outline.showing')}
        value={showing}
        options={{ all: say('log.outline.all'), findings: say('log.outline.findings') }}
        onChange={show}
      />
      {entries.length === 0 ? (
        <p className="muted small">{say('log.outline.none')}</p>
      ) : (
        <Rows
          items={entries}
          rowHeight={ROW_HEIGHT}
          reveal={current}
          align="auto"
          role="listbox"
          aria-label={say('log.outline')}
          aria-activedescendant={current < 0 ? undefined : `${id}${current}`}
          onKeyDown={onKeyDown}
        >
          {({ kind, offset, depth, text }, index) => (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list has the focus and the keys
            <div
              key={`${offset} ${kind}`}
              id={`${id}${index}`}
              role="option"
              aria-selected={index === current}
              className="row"
              title={asLine(text)}
              style={{ paddingLeft: INDENT * (1 + (showing === 'all' ? Math.min(depth, DEEPEST_INDENT) : 0)) }}
              onClick={() => onGo(offset)}
            >
              {kind === 'stop' && <Badge tone="failed" icon={CircleX} />}
              {kind === 'error' && <Badge tone="unclear" icon={TriangleAlert} />}
              {kind === 'table' && <Badge tone="completed" icon={Table2} />}
              <span className={kind === 'command' ? 'clipped mono muted' : 'clipped small'}>
                <Text>{text}</Text>
              </span>
            </div>
          )}
        </Rows>
      )}
      {isReading && <p className="muted small">{say('summary.reading')}</p>}
      {steps.total > steps.steps.length && (
        <p className="muted small">{say('log.outline.cut', { count: steps.steps.length, total: steps.total })}</p>
      )}
    </div>
  );
}

function entriesOf({ steps }: RunSteps, work: Work | null): Entry[] {
  const entries = steps.flatMap(({ offset, depth, command, error }): Entry[] => {
    const own: Entry = { kind: 'command', offset, depth, text: command };
    if (!error) return [own];
    const text = [error.return_code !== null && `r(${error.return_code})`, error.message].filter(Boolean).join(' ');
    return [
      own,
      { kind: error.stopped ? 'stop' : 'error', offset: error.offset, depth, text: text || say('log.outline.error') },
    ];
  });
  for (const { log_offset: offset, depvar_name, depvar, n } of work?.estimates ?? []) {
    const name = depvar_name ?? depvar ?? say('log.outline.table');
    entries.push({ kind: 'table', offset, depth: 0, text: n === null ? name : say('log.outline.model', { name, n }) });
  }
  for (const { log_offset: offset } of work?.unread_tables ?? [])
    entries.push({ kind: 'table', offset, depth: 0, text: say('log.outline.table') });

  let commandDepth = 0;
  return entries
    .sort((a, b) => a.offset - b.offset)
    .map((entry) => {
      if (entry.kind === 'command') commandDepth = entry.depth;
      return entry.kind === 'command' ? entry : { ...entry, depth: commandDepth + 1 };
    });
}
