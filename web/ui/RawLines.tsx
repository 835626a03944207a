import './RawLines.css';
import type { ReactNode } from 'react';
import { TextBlock } from './Text.tsx';

interface RawLinesProps {
  readonly lines: readonly { readonly line: number; readonly text: string }[];
  readonly marked?: number;
}

/** Lines of an evidence file, whole and wrapped. */
export function RawLines({ lines, marked }: RawLinesProps): ReactNode {
  return (
    <ol className="raw-lines panel">
      {lines.map(({ line, text }) => (
        <li key={line} data-tone={line === marked ? 'failed' : undefined} aria-current={line === marked}>
          <code className="muted figure">{line}</code>
          <TextBlock>{text}</TextBlock>
        </li>
      ))}
    </ol>
  );
}
