import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Empty } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';

/** Without this, a fault in drawing one view would leave a blank page. React offers it only as a class. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    if (this.state.error === undefined) return this.props.children;
    return (
      <Empty icon={CircleAlert} title={say('shell.notDrawn')}>
        <p>
          <Text>{say('shell.ourFault', { error: String(this.state.error) })}</Text>
        </p>
        <a href="/" className="button">
          {say('shell.backToRuns')}
        </a>
      </Empty>
    );
  }
}
