import { useSyncExternalStore } from 'react';

/** Stores a value for every tab. */
export function store(key: string, value: string): void {
  localStorage.setItem(key, value);
  announceChange(key);
}

/** The browser tells only the other tabs. */
export function announceChange(key: string): void {
  window.dispatchEvent(new StorageEvent('storage', { key }));
}

export function useStored(key: string): string | null {
  return useSyncExternalStore(onStorage, () => localStorage.getItem(key));
}

export function onStorage(notify: () => void): () => void {
  window.addEventListener('storage', notify);
  return () => window.removeEventListener('storage', notify);
}
