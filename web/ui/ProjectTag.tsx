import { createContext, type ReactNode, use } from 'react';
import { writeTerm } from '../../shared/query/syntax.ts';
import { asLine, Text } from './Text.tsx';

export const HasSeveralProjects = createContext(false);

/** Names the project, where there is more than one that it could be. */
export function ProjectTag({ project }: { project: string }): ReactNode {
  return (
    use(HasSeveralProjects) && (
      <span className="tag project clipped" title={asLine(project)}>
        <Text>{project}</Text>
      </span>
    )
  );
}

/** The term that keeps a link to one project, or nothing where there is only one. */
export function useProjectTerm(): (project: string) => string {
  const hasSeveral = use(HasSeveralProjects);
  return (project) => (hasSeveral ? writeTerm('project', project) : '');
}
