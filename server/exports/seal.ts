import { existsSync, readFileSync, statSync } from 'node:fs';
import { z } from 'zod';
import type { Issue } from '../../shared/api/integrity.ts';
import { parseJsonLine } from '../../shared/base/json-line.ts';
import { Refusal } from '../../shared/messages/refusal.ts';
import { problem } from '../../shared/model/issue.ts';
import { formatCount } from '../../shared/text/format.ts';
import { issue } from '../queries/integrity/issue.ts';
import type { Project } from '../store/store.ts';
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
export function sealIssues({ folder }: Project, seal: Seal): Issue[] {
  return seal.files.flatMap(({ path, bytes, sha256 }) => {
    const reading = folder.open(path, (file) => {
      if (file.size < bytes) return `It is shorter than the ${formatCount(bytes)} bytes that were sealed.`;
      return sha256OfFile(file, bytes) === sha256
        ? null
        : `Its first ${formatCount(bytes)} bytes are not the ones that were sealed.`;
    });
    const breach = reading.state === 'read' ? reading.value : 'It was sealed, and is now gone or cannot be read.';
    return breach === null ? [] : issue(problem('ledger_rewritten', breach), path);
  });
}
