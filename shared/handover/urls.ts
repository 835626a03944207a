const URL_IN_TEXT = /([a-z][a-z\d+.-]{0,30}:\/\/)([^\s"<>]*)/gi;
const WHOLE_URL = /^([a-z][a-z\d+.-]{0,30}:\/\/)(.*)$/i;
/** Passwords are often pasted unescaped, so whatever follows `name:` and is no port runs to the last `@`. */
const LOGIN = /^(?:[^/?#:[]*:(?!\d*(?:[/?#]|$)).*@|[^/?#]*@)/;
/** What is left of a login when a long text was cut short before its `@`. */
const CUT_LOGIN = /^[^/]*…$/;

/** Takes the user info, query and fragment off every URL in the text, whatever its scheme. */
export function cleanUrls(text: string): string {
  if (!text.includes('://')) return text;
  // A value that is one URL may have spaces in it. The first pass covers that; the second, URLs inside other text.
  return text.replace(WHOLE_URL, cleanUrl).replace(URL_IN_TEXT, cleanUrl);
}

function cleanUrl(_: string, scheme: string, rest: string): string {
  return (
    scheme +
    rest
      .replace(LOGIN, '')
      .replace(CUT_LOGIN, '…')
      .replace(/[?#].*/, '')
  );
}
