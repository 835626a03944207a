import { NONE } from '../../base/collections.ts';
import type { JsonObject } from '../../base/json.ts';
import { rotationsAmong } from '../../base/rotation.ts';
import type { Stream } from '../../model/format.ts';
import { readCheckpoint, readSpan, skimRunId } from './debug.ts';
import { readLedgerRecord, readSnapshotRecord, unread } from './ledger.ts';
import { checkRecord } from './record-checks.ts';

/** Where MCP-for-Stata keeps each kind of evidence under its root. */
export const LAYOUT = {
  ledgers: 'audit',
  snapshots: 'snapshot',
  code: 'snapshot/objects',
  debug: 'debug',
  logs: 'stata-mcp-log',
} as const;

export const STREAMS: readonly Stream[] = [
  {
    name: 'ledger',
    folder: LAYOUT.ledgers,
    isDurable: true,
    holdsRuns: true,
    recordKey: 'schema_version',
    filesAmong: ledgersAmong,
    homeOf: ({ kind, tool }) => (kind === 'decision' ? 'security.jsonl' : tool && `${tool}.jsonl`),
    read: version1(readLedgerRecord),
    check: checkRecord,
  },
  {
    name: 'snapshots',
    folder: LAYOUT.snapshots,
    isDurable: true,
    holdsRuns: false,
    recordKey: 'schema_version',
    filesAmong: ledgersAmong,
    homeOf: () => 'metadata.jsonl',
    read: version1(readSnapshotRecord),
    check: checkRecord,
  },
  debugStream('checkpoints', readCheckpoint),
  debugStream('traces', readSpan),
];

function debugStream(name: string, read: Stream['read']): Stream {
  return {
    name,
    folder: LAYOUT.debug,
    isDurable: false,
    holdsRuns: false,
    recordKey: 'schema_version',
    filesAmong: (names) => rotationsAmong(names, `${name}.jsonl`),
    read: version1(read),
    check: (record) => (record.kind === 'unread' ? checkRecord(record) : NONE),
    skim: skimRunId,
  };
}

function version1(read: Stream['read']): Stream['read'] {
  return (fields: JsonObject) => (fields.schema_version === 1 ? read(fields) : unread(fields, 'schema'));
}

/** Names that begin with a dot belong to editors and to macOS. */
function ledgersAmong(names: readonly string[]): string[] {
  // The security ledger comes after the endings that name its decisions.
  const key = (name: string): string => `${Number(name.startsWith('security'))}${name.slice(0, -'.jsonl'.length)}`;
  return names
    .filter((name) => name.endsWith('.jsonl') && !name.startsWith('.'))
    .sort((a, b) => (key(a) < key(b) ? -1 : 1));
}
