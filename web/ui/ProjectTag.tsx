import { createContext, type ReactNode, use } from 'react';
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
