import type { ReactNode } from 'react';
import type { ProjectIntegrity } from '../../shared/api/integrity.ts';
import { formatBytes, formatCount } from '../../shared/text/format.ts';
import { Text } from '../ui/Text.tsx';
import { Time } from '../ui/Time.tsx';

const CONTENTS: Record<string, string> = {
  ledger: 'Calls and decisions',
  snapshots: 'Index of saved code',
  checkpoints: 'Steps, as they began (debug)',
  traces: 'Steps, with their times (debug)',
  vtcode: 'VT Code calls',
};

export function EvidenceFiles({ integrity: { files, debug_since } }: { integrity: ProjectIntegrity }): ReactNode {
  if (files.length === 0) return null;
  return (
    <>
      <table className="evidence-files">
        <thead>
          <tr>
            <th>Evidence file</th>
            <th>Holds</th>
            <th className="figure">Records</th>
            <th className="figure">Size</th>
          </tr>
        </thead>
        <tbody>
          {files.map(({ file, stream, records, bytes }) => (
            <tr key={file}>
              <td className="mono">
                <Text>{file}</Text>
              </td>
              <td className="muted">{CONTENTS[stream]}</td>
              <td className="figure">{formatCount(records)}</td>
              <td className="figure">{formatBytes(bytes)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {debug_since && (
        <p className="muted">
          Debug records reach back to <Time at={debug_since} />. Earlier runs keep their status, but lose their steps.
        </p>
      )}
    </>
  );
}
