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

/**
 * Ledgers in the order in which they are best read: an original before its conflicted copy, and the security ledger
 * after the ledgers whose endings name its decisions. Names that begin with a dot belong to editors and to macOS.
 */
export function ledgersAmong(names: readonly string[]): string[] {
  const stems = names.flatMap((name) => (name.endsWith('.jsonl') && !name.startsWith('.') ? name.slice(0, -6) : []));
  const rank = (stem: string): number => Number(stem.startsWith('security'));
  return stems.sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1)).map((stem) => `${stem}.jsonl`);
}

/** A rotating file and its backups, oldest first. */
export function rotationsAmong(names: readonly string[], live: string): string[] {
  const age = (name: string): number => Number(name.slice(live.length + 1));
  return names
    .filter((name) => name.startsWith(live) && /^(?:\.\d+)?$/.test(name.slice(live.length)))
    .sort((a, b) => age(b) - age(a));
}
