// Evidence is written by an AI agent, so every piece of it reaches the page through one of these.

import { type ReactNode, useState } from 'react';
import { truncate } from '../../shared/text/format.ts';
import { fileName, isUrl } from '../../shared/text/paths.ts';
import { visible, visibleBlock } from '../../shared/text/visible.ts';
import { say } from './say.ts';

const LINE_LENGTH = 2000;
const BLOCK_LENGTH = 20_000;

export function asLine(text: string): string {
  return visible(truncate(text, LINE_LENGTH));
}

/** A line of code or output, whose tabs are kept. */
export function asCode(text: string): string {
  return visibleBlock(truncate(text, BLOCK_LENGTH));
}

/** Isolated, so that right-to-left text cannot reorder the words around it. */
export function Text({ children }: { children: string | null }): ReactNode {
  return children && <bdi>{asLine(children)}</bdi>;
}

export function TextBlock({ children }: { children: string }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const isCut = !isWhole && children.length > BLOCK_LENGTH;
  return (
    <pre>
      {visibleBlock(isCut ? truncate(children, BLOCK_LENGTH) : children)}
      {isCut && (
        <button type="button" className="link" onClick={() => setWhole(true)}>
          {say('common.showAll', { count: children.length })}
        </button>
      )}
    </pre>
  );
}

/** The file's name first, so that it is the folder that gets clipped. */
export function Path({ children: path }: { children: string }): ReactNode {
  const name = isUrl(path) ? path : fileName(path) || path;
  return (
    <span title={asLine(path)}>
      <Text>{name}</Text>
      {name !== path && (
        <span className="folder muted">
          {'\u2002'}
          <Text>{path.slice(0, -name.length)}</Text>
        </span>
      )}
    </span>
  );
}
