import { useSyncExternalStore } from 'react';

/** Stores a value for every tab, and tells this one too: the browser tells only the others. */
export function store(key: string, value: string): void {
  localStorage.setItem(key, value);
  window.dispatchEvent(new StorageEvent('storage', { key }));
}

export function useStored(key: string): string | null {
  return useSyncExternalStore(onStorage, () => localStorage.getItem(key));
}

function onStorage(notify: () => void): () => void {
  window.addEventListener('storage', notify);
  return () => window.removeEventListener('storage', notify);
}
