import { getOrAdd } from '../base/collections.ts';
import type { Run } from '../model/run.ts';
import { fileName, isAbsolutePath, isUrl, normalizedPath } from '../text/paths.ts';
import type { Field } from './field.ts';

/** The value that stands for this file alone: a bare name would match its namesakes in other folders too. */
export function pathValue(path: string): string {
  return /[\\/]/.test(path) ? path : `./${path}`;
}

/** A field of files. A bare name matches in any folder; a path matches one file, however either is spelt. */
export function pathField(
  pathsOf: (run: Run) => string | readonly string[] | null,
): Pick<Field, 'values' | 'matches' | 'test' | 'isFacet'> {
  return {
    isFacet: true,

    values(run) {
      const paths = pathsOf(run);
      return typeof paths === 'string' ? pathValue(paths) : paths?.map(pathValue);
    },

    matches(typed) {
      if (fileName(typed) === typed) return (path) => fileName(path) === typed;
      const wanted = normalizedPath(typed);
      return (path) => normalizedPath(path) === wanted;
    },

    // Which file such a path names depends on where each project stands.
    test(typed, { spellingsIn }) {
      if (isUrl(typed) || !(isAbsolutePath(typed) || normalizedPath(typed).startsWith('../'))) return null;
      const inProject = new Map<string, readonly string[]>();
      return (run) => {
        const wanted = getOrAdd(inProject, run.project, () => spellingsIn(run.project, typed));
        const paths = pathsOf(run) ?? [];
        return typeof paths === 'string'
          ? paths === wanted[0] || paths === typed
          : wanted.some((path) => paths.includes(path));
      };
    },
  };
}
