import { wordingIn } from '../../../shared/messages/languages.ts';
import type { Language } from '../../../shared/messages/message.ts';
import { digestOf } from '../../exports/digest.ts';
import { checkQuery } from '../../queries/select.ts';
import { type OpenOptions, openWorkspace } from '../../store/store.ts';
import { destination, type OutputOptions } from '../destination.ts';
import { requireEvidence, withProgress } from '../open.ts';

interface DigestOptions extends OpenOptions, OutputOptions {
  readonly query: string;
  readonly lang: Language;
}

export async function digest(paths: string[], options: DigestOptions): Promise<void> {
  checkQuery(options.query);
  const workspace = openWorkspace(paths, options);
  const write = destination(options, workspace);
  await requireEvidence(workspace);
  const say = await wordingIn(options.lang);
  await write([await withProgress(digestOf(workspace, options.query, say), () => 'Reading logs')]);
}
