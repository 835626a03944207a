import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { wrap } from '../../../server/demo/stata/logs.ts';
import { sourceRef } from '../../../server/demo/writer/encoding.ts';
import type { Project } from '../project.ts';
import { readLedgers } from './recorder.ts';

const NEUTRAL_HOME = '/home/researcher';
const KEPT_FOLDERS = ['code', '.statamcp'];
// The message of a CancelledError says where Python and its packages are installed.
const PYTHON_LIBRARY = /(?<= at )\/[^>]*?\/lib\/python/g;

/** Copies the do-files and the evidence as if they had been made in the neutral home. */
export async function copyWithNeutralPaths(project: Project, targetDir: string): Promise<void> {
  const neutralise = await createNeutraliser(project);
  for (const file of await keptFiles(project.projectDir)) {
    const text = await readFile(file, 'utf8');
    const target = join(targetDir, relative(project.projectDir, file));
    await mkdir(dirname(target), { recursive: true });
    // A path may straddle a wrapped line, and its replacement wraps in a different place.
    await writeFile(target, file.endsWith('.log') ? rewrap(text, neutralise) : neutralise(text));
  }
}

function rewrap(log: string, change: (text: string) => string): string {
  return change(log.replaceAll('\n> ', '')).split('\n').map(wrap).join('\n');
}

async function keptFiles(projectDir: string): Promise<string[]> {
  const listings = await Promise.all(
    KEPT_FOLDERS.map((folder) => readdir(join(projectDir, folder), { recursive: true, withFileTypes: true })),
  );
  // The producer's .gitignore would hide the whole recording from git.
  const files = listings.flat().filter((entry) => entry.isFile() && entry.name !== '.gitignore');
  return files.map((entry) => join(entry.parentPath, entry.name));
}

async function createNeutraliser({ homeDir, projectDir }: Project): Promise<(text: string) => string> {
  const replacements = new Map([[homeDir, NEUTRAL_HOME]]);
  // Debug records name a source by the hash of its path, which has to keep matching the ledgers.
  for (const { source_reference: source } of await readLedgers(projectDir)) {
    if (source !== undefined) replacements.set(sourceRef(source), sourceRef(source.replace(homeDir, NEUTRAL_HOME)));
  }
  return (text: string): string =>
    [...replacements]
      .reduce((result, [from, to]) => result.replaceAll(from, to), text)
      .replace(PYTHON_LIBRARY, '/usr/lib/python');
}
