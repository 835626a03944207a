import type { ReactNode } from 'react';
import type { Change, Specification } from '../../shared/api/results.ts';
import { commandOf } from '../../shared/compare/coefficients.ts';
import { withPlainEdges } from '../../shared/compare/text.ts';
import { say } from '../ui/say.ts';
import { asCode } from '../ui/Text.tsx';
import { EditedLine } from '../ui/Words.tsx';

/** A specification's command, with whatever sets it apart from the earlier one that it is most like. */
export function WhatChanged({ table, change }: Specification): ReactNode {
  if (table === null) return <p className="muted">{say('results.tableGone')}</p>;
  const pieces: Change['command'] = change?.command ?? [[commandOf(table), 'kept']];
  const isSameCommand = pieces.every(([, kind]) => kind === 'kept');
  return (
    <>
      <code className={change ? 'words muted' : 'words'}>
        {pieces.map(([text, kind], index) => {
          const Mark = kind === 'added' ? 'ins' : 'del';
          return withPlainEdges(text, kind !== 'kept').map(([part, isChanged], at) =>
            // biome-ignore lint/suspicious/noArrayIndexKey: a piece has no identity but its place
            isChanged ? <Mark key={`${index} ${at}`}>{asCode(part)}</Mark> : asCode(part),
          );
        })}
      </code>
      {change && (isSameCommand || change.edit) && (
        <p>
          {say(isSameCommand ? `results.sameCommand.${change.code}` : 'results.alsoEdited', { number: change.from })}
          {say.gap}
          {change.edit && <EditedLine edit={change.edit} />}
        </p>
      )}
    </>
  );
}
