import { posix } from 'node:path';
import { isoTime } from '../../shared/base/time.ts';
import { Refusal } from '../../shared/messages/refusal.ts';
import type { Location } from '../../shared/model/format.ts';
import { Folder, type ReadResult } from '../system/folder.ts';
import { sha256OfFile } from '../system/sha256.ts';
import type { Seal } from './seal.ts';

/** It only hashes, and parses nothing. The saved code needs no entry: its hashes are in the sealed snapshot records. */
export function sealOf(location: Location): Seal {
  const folder = new Folder(location.root);
  const files = location.format
    .streams(location)
    .filter(({ isDurable }) => isDurable)
    .flatMap((stream) =>
      stream
        .filesAmong(required(stream.folder, folder.list(stream.folder)))
        .map((name) => posix.join(stream.folder, name)),
    )
    .map((path) =>
      required(
        path,
        folder.open(path, (file) => ({ path, bytes: file.size, sha256: sha256OfFile(file) })),
      ),
    );
  if (files.length === 0)
    throw new Refusal(
      'absent',
      `There is no ledger to seal in ${location.root}. Files that rotate, such as debug files and an agent's own audit file, cannot be.`,
    );
  return { format: 'statamcp-dashboard-seal', version: 1, created_at: isoTime(Date.now()), files };
}

function required<T>(name: string, reading: ReadResult<T>): T {
  if (reading.state === 'read') return reading.value;
  throw new Refusal('absent', `${name} cannot be read, so nothing was sealed. Run verify to see why.`);
}
