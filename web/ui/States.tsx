import './States.css';
import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { say } from './say.ts';
import { Text } from './Text.tsx';

interface EmptyProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly children?: ReactNode;
}

export function Empty({ icon: Icon, title, children }: EmptyProps): ReactNode {
  return (
    <div className="empty">
      <Icon aria-hidden />
      <strong>{title}</strong>
      {children}
    </div>
  );
}

/** It fades in late, so that a quick answer never flickers. */
export function Loading(): ReactNode {
  return (
    <div className="skeleton" role="status" aria-label={say('common.loading')}>
      <i />
      <i />
      <i />
    </div>
  );
}

export function errorText(error: Error): string {
  return error instanceof TypeError ? say('common.noAnswer') : error.message;
}

interface LoadedProps<T> {
  readonly query: UseQueryResult<T>;
  readonly failure: string;
  readonly children: (data: T) => ReactNode;
}

/** What was last known stays on show when the server is out of reach, but not once it has said otherwise. */
export function Loaded<T>({ query: { data, error }, failure, children }: LoadedProps<T>): ReactNode {
  if (data !== undefined && (error === null || error instanceof TypeError)) return children(data);
  if (error === null) return <Loading />;
  return (
    <Empty icon={CircleAlert} title={failure}>
      <p role="alert">
        <Text>{errorText(error)}</Text>
      </p>
    </Empty>
  );
}
