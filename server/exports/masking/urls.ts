const SCHEME = String.raw`[a-z][a-z\d+.-]{0,30}:\/\/`;
const ADDRESS = String.raw`[^\s"<>]*`;
/** A value that is one URL may have spaces in it. Inside other text, a URL ends at the first. */
const WHOLE_URL = new RegExp(`^${SCHEME}.*$`, 'i');
const URL_IN_TEXT = new RegExp(SCHEME + ADDRESS, 'gi');
const LEADING_ADDRESS = new RegExp(`^${ADDRESS}`);
/** Passwords are often pasted unescaped, so whatever follows `name:` and is no port runs to the last `@`. */
const LOGIN = /^(?:[^/?#:[]*:(?!\d*(?:[/?#]|$)).*@|[^/?#]*@)/;
/** What is left of a login when a long text was cut short before its `@`. */
const CUT_LOGIN = /^(?:[^/…]*|[^/?#:[]*:(?!\d*[/?#])[^…]*)…/;

/** Takes the user info, query and fragment off every URL in the text, whatever its scheme. */
export function cleanUrls(text: string): string {
  if (!text.includes('://')) return text;
  const isOneUrl = WHOLE_URL.test(text);
  // All logins go first: one URL can run on into the next, and a password can hold what looks like a query.
  const [opening, ...rests] = text.split('://');
  const withoutLogins = rests.map((rest, index) =>
    isOneUrl && index === 0 ? withoutLogin(rest) : rest.replace(LEADING_ADDRESS, withoutLogin),
  );
  return [opening, ...withoutLogins].join('://').replace(isOneUrl ? WHOLE_URL : URL_IN_TEXT, withoutQuery);
}

function withoutLogin(address: string): string {
  return address.replace(LOGIN, '').replace(CUT_LOGIN, '…');
}

function withoutQuery(url: string): string {
  return url.replace(/[?#].*/, '');
}
