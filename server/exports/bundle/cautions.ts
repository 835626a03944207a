import { LIMITS } from '../../../shared/base/limits.ts';
import { list, type Message, message } from '../../../shared/messages/message.ts';
import type { Project } from '../../store/store.ts';
import { mayHoldCredentials } from '../masking/credentials.ts';
import { Mask } from '../masking/mask.ts';
import { bytesOf, copyOf } from './lines.ts';
import { type BundlePlan, errorCountIn } from './plan.ts';

export interface Cautions {
  readonly credentials: number;
  readonly warnings: readonly Message[];
}

/** What to know before a bundle is written. It reads all that would go in, as a report would mask it. */
export async function cautionsOn(project: Project, plan: BundlePlan): Promise<Cautions> {
  const mask = new Mask();
  const holders: string[] = [];
  const search = async (
    name: string,
    chunks: Iterable<Buffer> | AsyncIterable<Buffer>,
    look: (lines: string) => void,
  ): Promise<void> => {
    const before = mask.credentials;
    for await (const lines of wholeLines(chunks)) if (mayHoldCredentials(lines)) look(lines);
    if (mask.credentials > before) holders.push(name);
  };
  const lookAtRecords = (lines: string): void => {
    for (const line of lines.split('\n')) if (mayHoldCredentials(line) && mask.line(line) === null) mask.text(line);
  };
  for (const extract of plan.extracts) await search(extract.file.name, bytesOf(project, extract), lookAtRecords);
  // Stata breaks a long line of its log anywhere.
  for (const name of plan.attachments)
    await search(name, copyOf(project.folder, name), (lines) => mask.text(lines.replace(/\r?\n> /g, '')));

  const errors = errorCountIn(plan);
  const warnings = [
    holders.length > 0 &&
      message('export.bundle.credentials', { count: mask.credentials, files: list(holders, 'and', 3) }),
    errors > 0 && message('export.bundle.damaged', { count: errors }),
    ...plan.aboutLogs,
  ];
  return { credentials: mask.credentials, warnings: warnings.filter((warning) => warning !== false) };
}

async function* wholeLines(chunks: Iterable<Buffer> | AsyncIterable<Buffer>): AsyncGenerator<string> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([rest, chunk]);
    const end = bytes.length > LIMITS.lineBytes ? bytes.length : bytes.lastIndexOf('\n') + 1;
    yield bytes.toString('utf8', 0, end);
    rest = bytes.subarray(end);
  }
  yield rest.toString();
}
