import { existsSync, readFileSync, statSync } from 'node:fs';
import { z } from 'zod';
import { parseJsonLine } from '../../shared/base/json-line.ts';
import { LIMITS } from '../../shared/base/limits.ts';
import { type Message, message } from '../../shared/messages/message.ts';
import { Refusal } from '../../shared/messages/refusal.ts';
import { issue } from '../../shared/model/issue.ts';
import { type PlacedIssue, placed } from '../queries/integrity/placed-issue.ts';
import type { Project } from '../store/store.ts';
import type { OpenFile } from '../system/folder.ts';
import { differsOnlyInLineEnds } from '../system/line-ends.ts';
import { sha256OfFile } from '../system/sha256.ts';

/** Seals are kept for years: a change here needs a new version and a migration. */
const Seal = z.object({
  format: z.literal('statamcp-dashboard-seal'),
  version: z.literal(1),
  created_at: z.string(),
  files: z.array(z.object({ path: z.string(), bytes: z.number().int().min(0), sha256: z.string() })).min(1),
});
export type Seal = z.infer<typeof Seal>;

export function readSeal(path: string): Seal {
  if (!existsSync(path) || statSync(path).isDirectory())
    throw new Refusal('usage', `There is no file at ${path}. Give a file that the seal command wrote.`);
  const seal = Seal.safeParse(parseJsonLine(new TextDecoder().decode(readFileSync(path)))).data;
  if (seal) return seal;
  throw new Refusal(
    'usage',
    `${path} is not a seal that this version can read. Give a file that the seal command wrote.`,
  );
}

/** Whatever was appended since is accepted. */
export function sealIssues({ folder }: Project, seal: Seal): PlacedIssue[] {
  return seal.files.flatMap((sealed) => {
    const reading = folder.open(sealed.path, (file) => breachIn(file, sealed));
    const breach = reading.state === 'read' ? reading.value : message('issue.seal.gone');
    return breach === null ? [] : placed(issue('ledger_rewritten', breach), sealed.path);
  });
}

function breachIn(file: OpenFile, { bytes, sha256 }: Seal['files'][number]): Message | null {
  if (file.size >= bytes && sha256OfFile(file, bytes) === sha256) return null;
  if (file.size <= LIMITS.reportBytes && differsOnlyInLineEnds(file.read(0, file.size), sha256, bytes))
    return message('issue.seal.line_ends');
  return message(file.size < bytes ? 'issue.seal.shorter' : 'issue.seal.changed', { bytes });
}
