import type { ReactNode } from 'react';
import type { ProjectIntegrity } from '../../shared/api/integrity.ts';
import { isOneOf } from '../../shared/base/collections.ts';
import { formatBytes, formatCount } from '../../shared/text/format.ts';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { fullTime } from '../ui/Time.tsx';

const STREAMS = ['ledger', 'snapshots', 'checkpoints', 'traces', 'vtcode'] as const;

export function EvidenceFiles({ integrity: { files, debug_since } }: { integrity: ProjectIntegrity }): ReactNode {
  if (files.length === 0) return null;
  return (
    <>
      <table className="evidence-files">
        <thead>
          <tr>
            <th>{say('integrity.files.name')}</th>
            <th>{say('integrity.files.holds')}</th>
            <th className="figure">{say('integrity.files.records')}</th>
            <th className="figure">{say('integrity.files.size')}</th>
          </tr>
        </thead>
        <tbody>
          {files.map(({ file, stream, records, bytes }) => (
            <tr key={file}>
              <td className="mono">
                <Text>{file}</Text>
              </td>
              <td className="muted">{isOneOf(STREAMS, stream) ? say(`integrity.files.${stream}`) : stream}</td>
              <td className="figure">{formatCount(records)}</td>
              <td className="figure">{formatBytes(bytes)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {debug_since && <p className="muted">{say('integrity.debug_since', { time: fullTime(debug_since) })}</p>}
    </>
  );
}
