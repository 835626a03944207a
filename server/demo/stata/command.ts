/** A command in the parts of Stata's syntax: `prefix: name words if condition using file, options`. */
export interface Command {
  text: string;
  prefix: string;
  name: string;
  /** Without their quotes. */
  words: string[];
  condition: string | undefined;
  file: string | undefined;
  options: string;
}

const PREFIX = /^((?:eststo|bootstrap|permute|by|bysort)\b[^:]*): */;
/** Up to the first comma outside quotes and brackets. */
const BEFORE_OPTIONS = /^(?:"[^"]*"|\([^)]*\)|[^,])*/;

export function parseCommand(text: string): Command {
  const [prefixed = '', prefix = ''] = PREFIX.exec(text) ?? [];
  const body = text.slice(prefixed.length);
  const main = BEFORE_OPTIONS.exec(body)?.[0] ?? '';
  const [name = '', ...words] = (main.replace(/ (if |using |\[).*/, '').match(/"[^"]*"|\S+/g) ?? []).map(unquote);
  const file = / using ("[^"]*"|\S+)/.exec(main)?.[1];
  const condition = / if ([^[]*)/.exec(main)?.[1]?.trim();
  return { text, prefix, name, words, condition, file: file && unquote(file), options: body.slice(main.length + 1) };
}

function unquote(word: string): string {
  return word.replace(/^"(.*)"$/, '$1');
}
