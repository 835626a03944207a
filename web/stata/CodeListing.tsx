import { type ReactNode, useMemo } from 'react';
import type { CodeView } from '../../shared/api/stata.ts';
import { withPlainBreaks } from '../../shared/text/format.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { say } from '../ui/say.ts';
import { asCode, Text } from '../ui/Text.tsx';
import type { Token } from './code.worker.ts';
import { type ListedLine, Listing } from './Listing.tsx';

const TONES: Record<CodeView['state'], Tone> = {
  verified: 'ok',
  altered: 'failed',
  missing: 'failed',
  unreadable: 'failed',
  changed: 'unclear',
  not_found: 'unclear',
  unrecorded: 'completed',
};

export function CodeState({ code: { state, explanation } }: { code: CodeView }): ReactNode {
  return (
    <p className="code-note">
      <Badge tone={TONES[state]}>{say(`code.state.${state}`)}</Badge> <Text>{explanation}</Text>
    </p>
  );
}

interface CodeListingProps {
  readonly code: CodeView;
  readonly tokens?: readonly Token[][] | undefined;
  /** Shows only the marked lines, with this many on either side. */
  readonly context?: number;
}

export function CodeListing({
  code: { text, failing_line, flagged_lines },
  tokens,
  context,
}: CodeListingProps): ReactNode {
  const lines = useMemo(
    () =>
      withPlainBreaks(text ?? '')
        .replace(/\n$/, '')
        .split('\n'),
    [text],
  );
  const numbers = useMemo(
    () => numbersShown(lines.length, failing_line === null ? flagged_lines : [failing_line], context),
    [lines, failing_line, flagged_lines, context],
  );
  const markOn = (number: number): ListedLine['mark'] => {
    if (number === failing_line) return ['failed', say('code.mark.stopped')];
    return flagged_lines.includes(number) ? ['blocked', say('code.mark.flagged')] : undefined;
  };
  const first = context === undefined ? (failing_line ?? flagged_lines[0] ?? 0) : 0;
  return (
    <Listing label={say('code.lines')} items={numbers} reveal={first - 1}>
      {(number) =>
        number === null
          ? { margin: '⋯', content: '', kind: 'gap' }
          : { margin: number, content: coloured(lines[number - 1] ?? '', tokens?.[number - 1]), mark: markOn(number) }
      }
    </Listing>
  );
}

/** Null stands for lines that are left out. */
function numbersShown(count: number, marked: readonly number[], context: number | undefined): (number | null)[] {
  const all = Array.from({ length: count }, (_, index) => index + 1);
  if (context === undefined) return all;
  const near = new Set(marked.flatMap((line) => all.slice(Math.max(0, line - 1 - context), line + context)));
  return [...near]
    .sort((a, b) => a - b)
    .flatMap((number, index) => (index > 0 && !near.has(number - 1) ? [null, number] : [number]));
}

function coloured(line: string, tokens: readonly Token[] | undefined): ReactNode {
  if (!tokens?.length) return asCode(line);
  return tokens.map(([text, color], index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a token has no identity but its place
    <span key={index} style={{ color }}>
      {asCode(text)}
    </span>
  ));
}
