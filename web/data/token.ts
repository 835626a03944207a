import { useSyncExternalStore } from 'react';
import { announceChange, onStorage, store } from './stored.ts';

const TOKEN = 'token';
let refusedToken: string | undefined;

export const storedToken = (): string => localStorage.getItem(TOKEN) ?? '';

export function authorization(token: string): HeadersInit {
  return token ? { authorization: `Bearer ${token}` } : {};
}

export function noteRefusal(token: string): void {
  if (token !== storedToken()) return;
  refusedToken = token;
  announceChange(TOKEN);
}

/** From the server's first refusal until this tab or another is given a good link. */
export function useIsLocked(): boolean {
  return useSyncExternalStore(onStorage, () => refusedToken === storedToken());
}

/** Takes a whole link, or the token alone. It is kept only if the server accepts it, so an old link locks no tab. */
export async function offerToken(text: string): Promise<boolean> {
  const token = new URLSearchParams(text.trim().split('#')[1]).get('token') ?? text.trim();
  const ask = async (): Promise<boolean> => (await fetch('/api/status', { headers: authorization(token) })).ok;
  const isAccepted = await ask().catch(() => false);
  if (isAccepted) {
    refusedToken = undefined;
    store(TOKEN, token);
  }
  return isAccepted;
}

/** The token leaves the address at once, so that it is never bookmarked or shared with a link. */
export async function takeTokenFromAddress(): Promise<void> {
  const { hash, pathname, search } = location;
  if (!hash.startsWith('#token=')) return;
  history.replaceState(null, '', pathname + search);
  await offerToken(hash);
}
