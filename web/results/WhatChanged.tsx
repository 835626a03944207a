import type { ReactNode } from 'react';
import type { Change, Specification } from '../../shared/api/results.ts';
import { say } from '../ui/say.ts';
import { asCode } from '../ui/Text.tsx';
import { Words } from '../ui/Words.tsx';

const MARKS = { kept: 'span', added: 'ins', removed: 'del' } as const;

/** A specification's command, with whatever sets it apart from the earlier one that it is most like. */
export function WhatChanged({ table, change }: Specification): ReactNode {
  if (table === null) return <p className="muted">{say('results.tableGone')}</p>;
  const pieces: Change['command'] = change?.command ?? [[table.specification ?? table.command ?? '', 'kept']];
  const isSameCommand = pieces.every(([, kind]) => kind === 'kept');
  return (
    <>
      <code className={change ? 'words muted' : 'words'}>
        {pieces.map(([text, kind], index) => {
          const Mark = MARKS[kind];
          // biome-ignore lint/suspicious/noArrayIndexKey: a piece has no identity but its place
          return <Mark key={index}>{asCode(text)}</Mark>;
        })}
      </code>
      {change && isSameCommand && (
        <p>
          {say(`results.sameCommand.${change.code}`, { number: change.from })}{' '}
          {change.edit && (
            <code title={say('compare.code.counts', change.edit)}>
              {change.edit.line.is_added ? '+ ' : '− '}
              <Words pieces={change.edit.line.pieces} isAdded={change.edit.line.is_added} />
              {Math.max(change.edit.added, change.edit.removed) > 1 && ' …'}
            </code>
          )}
        </p>
      )}
    </>
  );
}
