import type { FileCoverage } from '../api/files.ts';
import { list, type Message, message } from '../messages/message.ts';

/** What the states of the files cannot take into account. */
export function fileCoverageSentences(coverage: readonly FileCoverage[]): Message[] {
  const where = (code: 'noDisk' | 'moved' | 'searchStopped', holds: (project: FileCoverage) => boolean): Message[] => {
    const names = coverage.filter(holds).map(({ project }) => project);
    return names.length === 0 ? [] : [message(`project.coverage.${code}`, { projects: list(names, 'and', 4) })];
  };
  const counted = (key: 'unseen_do_files' | 'unresolved_paths'): Message[] => {
    const count = coverage.reduce((sum, project) => sum + project[key], 0);
    return count === 0 ? [] : [message(`project.coverage.${key}`, { count })];
  };
  return [
    message('project.coverage.outside'),
    ...where('noDisk', ({ on_disk }) => !on_disk),
    ...where('moved', ({ on_disk, moved }) => on_disk && moved),
    ...where('searchStopped', ({ search_stopped }) => search_stopped),
    ...counted('unseen_do_files'),
    ...counted('unresolved_paths'),
  ];
}
