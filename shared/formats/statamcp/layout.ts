import { STREAMS, type Stream } from '../../model/vocabulary.ts';
import { fileName } from '../../text/paths.ts';

/** Where MCP-for-Stata keeps each kind of evidence under its root. */
export const LAYOUT = {
  ledgers: 'audit',
  snapshots: 'snapshot',
  objects: 'snapshot/objects',
  debug: 'debug',
  logs: 'stata-mcp-log',
} as const;

export const DEFAULT_ROOT_NAME = '.statamcp';

/** What a bundle holds besides evidence in that layout. */
export const BUNDLE_FILES = {
  manifest: 'manifest.json',
  checksums: 'SHA256SUMS',
  readme: 'README.txt',
  vtcode: 'vtcode-audit.jsonl',
} as const;

export function objectFile(sha256: string): string {
  return `${LAYOUT.objects}/${sha256}.do`;
}

export type LogFormat = 'text' | 'smcl';

export function logFile(name: string, format: LogFormat = 'text'): string {
  return `${LAYOUT.logs}/${name}.${format === 'text' ? 'log' : 'smcl'}`;
}

/** Names that begin with a dot belong to editors and to macOS. */
export function ledgersAmong(names: readonly string[]): string[] {
  return names.filter((name) => name.endsWith('.jsonl') && !name.startsWith('.')).sort(byLedgerName);
}

/** A rotating file and its backups, oldest first. */
export function rotationsAmong(names: readonly string[], live: string): string[] {
  const age = (name: string): number => Number(name.slice(live.length + 1));
  return names
    .filter((name) => name.startsWith(live) && /^(?:\.\d+)?$/.test(name.slice(live.length)))
    .sort((a, b) => age(b) - age(a));
}

interface EvidenceFile {
  readonly name: string;
  readonly stream: Stream;
}

/** The order in which a finished folder is read. Files that were found while watching can be put into it. */
export function inReadingOrder(a: EvidenceFile, b: EvidenceFile): number {
  const age = ({ name }: EvidenceFile): number => Number(/\.(\d+)$/.exec(name)?.[1] ?? 0);
  return STREAMS.indexOf(a.stream) - STREAMS.indexOf(b.stream) || age(b) - age(a) || byLedgerName(a.name, b.name);
}

/** An original comes before its conflicted copy, and the security ledger after the endings that name its decisions. */
function byLedgerName(a: string, b: string): number {
  const key = (name: string): string => {
    const stem = fileName(name).replace(/\.jsonl$/, '');
    return `${Number(stem.startsWith('security'))}${stem}`;
  };
  return key(a) < key(b) ? -1 : 1;
}
