import { store } from './stored.ts';

export const TOKEN_KEY = 'token';

/** Takes a whole link, or the token alone. */
export function storeToken(text: string): void {
  const fragment = text.trim().split('#')[1];
  store(TOKEN_KEY, new URLSearchParams(fragment).get('token') ?? text.trim());
}

/** The token leaves the address at once, so that it is never bookmarked or shared with a link. */
export function takeTokenFromAddress(): void {
  if (!location.hash.startsWith('#token=')) return;
  storeToken(location.hash);
  history.replaceState(null, '', location.pathname + location.search);
}

export function authorization(): HeadersInit {
  const token = localStorage.getItem(TOKEN_KEY);
  return token ? { authorization: `Bearer ${token}` } : {};
}
