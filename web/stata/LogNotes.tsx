import { History, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunLog } from '../../shared/api/run-view.ts';
import { Callout } from '../ui/Badge.tsx';
import { RunLink } from '../ui/RunLink.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';

const OF_ANOTHER = ['overwritten', 'not_replaced', 'foreign'] as const;

/** Says so when the log on show is not this run's own, is only inferred to be, or is not UTF-8. */
export function LogNotes({ log, encoding }: { log: RunLog; encoding: string | undefined }): ReactNode {
  const lack = OF_ANOTHER.find((state) => state === log.state && log.seen_earlier !== 'edited');
  return (
    <div className="log-notes">
      {lack && (
        <Callout tone="unclear">
          <p>
            <strong>{say('log.note.notOwn')}</strong>
            {say.gap}
            {say(`log.note.${lack}`)}
            {say.gap}
            {log.seen_earlier && say('log.note.seenEarlier')}
            {say.gap}
            {log.holder && say('log.note.holder')}
          </p>
          {log.holder && <RunLink run={log.holder} />}
        </Callout>
      )}
      {log.seen_earlier === 'edited' && (
        <Callout tone="failed" icon={History}>
          <p>
            <strong>{say('log.note.edited')}</strong>
            {say.gap}
            {say('log.note.seenEarlier')}
          </p>
        </Callout>
      )}
      {log.inferred && !lack && (
        <Callout tone="completed" icon={Info}>
          <p>
            <Text>
              {log.own_log === null ? say('log.note.inferred') : say('log.note.ownLog', { path: log.own_log })}
            </Text>
          </p>
        </Callout>
      )}
      {log.not_utf8 && encoding === 'utf-8' && (
        <Callout tone="unclear">
          <p>{say('log.note.notUtf8')}</p>
        </Callout>
      )}
    </div>
  );
}
