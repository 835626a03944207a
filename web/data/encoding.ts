// One choice of encoding holds for every log and do-file, in every tab, and goes with every request.
import { ENCODINGS, type Encoding } from '../../shared/stata/encodings.ts';
import { store, useStored } from './stored.ts';

const KEY = 'encoding';

/** Null until the user has chosen one. The server then reads as it was started to. */
export function chosenEncoding(): Encoding | null {
  const stored = localStorage.getItem(KEY);
  return ENCODINGS.find((name) => name === stored) ?? null;
}

export function useChosenEncoding(): Encoding | null {
  useStored(KEY);
  return chosenEncoding();
}

export function chooseEncoding(encoding: Encoding): void {
  store(KEY, encoding);
}

export function onEncodingChosen(act: () => void): void {
  window.addEventListener('storage', ({ key }) => key === KEY && act());
}
