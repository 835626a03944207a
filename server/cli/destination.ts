import { Output } from '../exports/output.ts';
import type { Workspace } from '../store/store.ts';
import { print } from './terminal.ts';

export interface OutputOptions {
  readonly output?: string;
  readonly force?: boolean;
}

type Texts = Iterable<string> | AsyncIterable<string>;

/** Writes to the file that --output names, or else prints. A file that may not be written is refused here, at once. */
export function destination({ output, force }: OutputOptions, workspace: Workspace): (texts: Texts) => Promise<void> {
  if (output === undefined) return printAll;
  const file = outputFile({ output, force }, workspace);
  return (texts) => file.write(texts);
}

export function outputFile(
  { output, force = false }: OutputOptions & { output: string },
  workspace: Workspace,
): Output {
  const evidence = workspace.projects.map((project) => project.location);
  return new Output(output, evidence, force);
}

async function printAll(texts: Texts): Promise<void> {
  for await (const text of texts) await print(text);
}
