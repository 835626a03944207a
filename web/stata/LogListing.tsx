import { type ReactNode, useMemo } from 'react';
import type { LogPage } from '../../shared/api/stata.ts';
import { groupBy } from '../../shared/base/collections.ts';
import { type Hit, hitsIn, wrappedPattern } from '../../shared/text/wrapped-search.ts';
import { say } from '../ui/say.ts';
import { asCode } from '../ui/Text.tsx';
import { type ListedLine, Listing, type Scrolling } from './Listing.tsx';

type LogLine = LogPage['lines'][number];

interface LogListingProps extends Scrolling {
  readonly lines: readonly LogLine[];
  readonly search?: string;
  /** What the tab adds to a line: a link in its margin, a mark, or a way to the code. */
  readonly extrasOf?: (line: LogLine) => Partial<ListedLine>;
}

export function LogListing({ lines, search, extrasOf, ...rest }: LogListingProps): ReactNode {
  const hits = useMemo(() => {
    const texts = lines.map(({ text }) => text);
    return groupBy(search ? hitsIn(texts, wrappedPattern(search)) : [], ({ index }) => index);
  }, [lines, search]);
  return (
    <Listing label={say('log.lines')} items={lines} {...rest}>
      {(line, index) => ({
        margin: line.line,
        content: withHits(line.text, hits.get(index) ?? [], index === rest.reveal),
        kind: line.kind,
        ...extrasOf?.(line),
      })}
    </Listing>
  );
}

function withHits(text: string, hits: readonly Hit[], isCurrent: boolean): ReactNode {
  const current = isCurrent ? hits.find(({ begins }) => begins) : undefined;
  const marked = hits.flatMap((hit, at) => [
    asCode(text.slice(hits[at - 1]?.to ?? 0, hit.from)),
    <mark key={hit.from} ref={hit === current ? scrollSidewaysTo : undefined}>
      {asCode(text.slice(hit.from, hit.to))}
    </mark>,
  ]);
  return [...marked, asCode(text.slice(hits.at(-1)?.to ?? 0))];
}

function scrollSidewaysTo(mark: HTMLElement | null): void {
  const listing = mark?.closest('.listing');
  if (!mark || !listing) return;
  const left = mark.getBoundingClientRect().left - listing.getBoundingClientRect().left + listing.scrollLeft;
  listing.scrollLeft = left + mark.offsetWidth < listing.clientWidth ? 0 : left - listing.clientWidth / 2;
}
