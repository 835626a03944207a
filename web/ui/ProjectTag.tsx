import { createContext, type ReactNode, use } from 'react';
import type { ProjectStatus } from '../../shared/api/status.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { asLine, Text } from './Text.tsx';

export const OpenProjects = createContext<readonly ProjectStatus[]>([]);

/** Names a project, unless it is the one in the top bar and no other has runs like its own. */
export function ProjectTag({ project }: { project: string }): ReactNode {
  const [first, ...others] = use(OpenProjects);
  if (!first || (project === first.name && others.every(({ format }) => format !== first.format))) return null;
  return (
    <span className="tag project clipped" title={asLine(project)}>
      <Text>{project}</Text>
    </span>
  );
}

/** The term that keeps a link to one project, or nothing where there is only one. */
export function useProjectTerm(): (project: string) => string {
  const hasSeveral = use(OpenProjects).length > 1;
  return (project) => (hasSeveral ? writeTerm('project', project) : '');
}
