const SCHEME = String.raw`[a-z][a-z\d+.-]{0,30}:\/\/`;
const ADDRESS = String.raw`[^\s"<>]*`;
/** A value that is one URL may have spaces in it. Inside other text, a URL ends at the first. */
const WHOLE_URL = new RegExp(`^${SCHEME}.*$`, 'i');
const URL_IN_TEXT = new RegExp(SCHEME + ADDRESS, 'gi');
const LEADING_ADDRESS = new RegExp(`^${ADDRESS}`);
/** A Windows account is `DOMAIN\name`, and a recorded path has had its backslashes turned. */
const USER = String.raw`[^/?#:[]*(?:\/[^/?#:=]+)?`;
/**
 * Passwords are often pasted unescaped, so whatever follows `name:` runs to the last `@`. One that begins like a port
 * is told from a port by an `@` that is neither in a query nor at the start of a folder's name.
 */
const LOGIN = new RegExp(String.raw`^(?:${USER}:(?:(?!\d*(?:[/?#]|$)).*|[^=]*[^=/])@|[^/?#]*@)`);
/** What is left of a login when a long text was cut short before its `@`. */
const CUT_LOGIN = new RegExp(`^(?:[^/…]*|${USER}:[^…]*)…`);

/** Takes the user info, query and fragment off every URL in the text, whatever its scheme. */
export function cleanUrls(text: string, onPassword?: (password: string) => void): string {
  if (!text.includes('://')) return text;
  const removeLogin = (login: string): string => {
    if (login.includes(':')) onPassword?.(login.slice(login.indexOf(':') + 1, -1));
    return '';
  };
  const withoutLogin = (address: string): string => address.replace(LOGIN, removeLogin).replace(CUT_LOGIN, '…');
  const isOneUrl = WHOLE_URL.test(text);
  // All logins go first: one URL can run on into the next, and a password can hold what looks like a query.
  const [opening, ...rests] = text.split('://');
  const withoutLogins = rests.map((rest, index) =>
    isOneUrl && index === 0 ? withoutLogin(rest) : rest.replace(LEADING_ADDRESS, withoutLogin),
  );
  return [opening, ...withoutLogins].join('://').replace(isOneUrl ? WHOLE_URL : URL_IN_TEXT, withoutQuery);
}

function withoutQuery(url: string): string {
  return url.replace(/[?#].*/, '');
}
