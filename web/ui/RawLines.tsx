import './RawLines.css';
import type { ReactNode } from 'react';
import { visibleBlock } from '../../shared/text/visible.ts';
import { TextBlock } from './Text.tsx';

const LONGEST_TINTED = 5000;
const KEY = /("[\w.]{1,60}":)/;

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
          {text.length > LONGEST_TINTED ? <TextBlock>{text}</TextBlock> : <pre>{withMutedKeys(text)}</pre>}
        </li>
      ))}
    </ol>
  );
}

/** The values stand out, and a line breaks before a key if it can. What is copied is still the line as written. */
function withMutedKeys(text: string): ReactNode {
  return visibleBlock(text)
    .split(KEY)
    .map((piece, index) =>
      index % 2 === 0 ? (
        piece
      ) : (
        // biome-ignore lint/suspicious/noArrayIndexKey: a piece has no identity but its place
        <span key={index} className="muted">
          <wbr />
          {piece}
        </span>
      ),
    );
}
