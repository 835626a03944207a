import { join, resolve, sep } from 'node:path';
import { FORMATS } from '../../../shared/formats/formats.ts';
import { Refusal } from '../../../shared/messages/refusal.ts';
import type { Location } from '../../../shared/model/format.ts';
import { machine } from '../../system/machine.ts';

/** The PATH to use when none is given. */
export function defaultPath(workingFolder: string = process.cwd()): string {
  return FORMATS.map((format) => format.defaultPath?.(workingFolder, machine)).find(Boolean) ?? workingFolder;
}

export function locate(given: string): Location {
  const path = resolve(given);
  if (machine.head(path)?.startsWith('PK\x03\x04'))
    throw new Refusal('usage', `${path} is a zip file. Unzip it, and give the folder that comes out.`);
  for (const format of FORMATS) {
    const place = format.locate(path, machine);
    if (place) return { format, ...place };
  }
  throw new Refusal('usage', `${path} is not an audit file. Give a project folder, or a file such as tools.jsonl.`);
}

export function holdsEvidence(folder: string): boolean {
  return FORMATS.some((format) => format.holdsEvidence?.(folder, machine));
}

export function evidencePath({ root, file }: Location): string {
  return join(root, file ?? '');
}

/** Whether a path lies in what is, by its name, some project's evidence folder. */
export function isUnderUsualRoot(path: string): boolean {
  return FORMATS.some(({ usualRoot }) => usualRoot !== undefined && path.split(sep).includes(usualRoot));
}
