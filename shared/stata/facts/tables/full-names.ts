const WORD = /[\p{L}\p{N}_]+/gu;
const SHORTENED = /[\p{L}\p{N}_]*~[\p{L}\p{N}_]*/gu;

/** Stata shortens a long name to "ln_em~t". It is restored if exactly one word of the commands fits. */
export function restoreNames(printed: string, commands: () => string): string {
  if (!printed.includes('~')) return printed;
  const words = new Set(commands().match(WORD));
  return printed.replace(SHORTENED, (short) => {
    const [start = '', end = ''] = short.split('~');
    const fits = [...words].filter(
      (word) => word.length >= short.length && word.startsWith(start) && word.endsWith(end),
    );
    return fits.length === 1 ? (fits[0] as string) : short;
  });
}
