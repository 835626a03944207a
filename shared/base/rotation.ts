/** A rotating file and its backups, oldest first. */
export function rotationsAmong(names: readonly string[], live: string): string[] {
  const age = (name: string): number => Number(name.slice(live.length + 1));
  return names
    .filter((name) => name.startsWith(live) && /^(?:\.\d+)?$/.test(name.slice(live.length)))
    .sort((a, b) => age(b) - age(a));
}

export function isBackup(name: string): boolean {
  return /\.\d+$/.test(name);
}
