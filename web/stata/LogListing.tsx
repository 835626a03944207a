import type { ComponentProps, ReactNode } from 'react';
import type { LogPage } from '../../shared/api/stata.ts';
import { textPattern } from '../../shared/text/search.ts';
import { asCode } from '../ui/Text.tsx';
import { type ListedLine, Listing } from './Listing.tsx';

type LogLine = LogPage['lines'][number];

interface LogListingProps extends Pick<ComponentProps<typeof Listing>, 'reveal' | 'align' | 'onScroll'> {
  readonly lines: readonly LogLine[];
  readonly search?: string;
  readonly marginOf?: (line: LogLine) => ReactNode;
  readonly markOn?: (line: LogLine) => ListedLine['mark'];
}

export function LogListing({ lines, search, marginOf, markOn, ...rest }: LogListingProps): ReactNode {
  return (
    <Listing label="Log lines" items={lines} {...rest}>
      {(line) => ({
        margin: marginOf?.(line) ?? line.line,
        content: search ? withMatches(line.text, search) : asCode(line.text),
        kind: line.kind,
        mark: markOn?.(line),
      })}
    </Listing>
  );
}

function withMatches(text: string, search: string): ReactNode {
  const pieces = text.split(new RegExp(`(${textPattern(search).source})`, 'i'));
  // biome-ignore lint/suspicious/noArrayIndexKey: a match has no identity but its place
  return pieces.map((piece, index) => (index % 2 === 1 ? <mark key={index}>{asCode(piece)}</mark> : asCode(piece)));
}
