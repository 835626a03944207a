import { Info } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import type { CodeView } from '../../shared/api/stata.ts';
import { withPlainBreaks } from '../../shared/text/format.ts';
import { Badge, Callout, type Tone } from '../ui/Badge.tsx';
import { say } from '../ui/say.ts';
import { asCode, Text } from '../ui/Text.tsx';
import type { Token } from './code.worker.ts';
import { type CodeMark, causeMarks } from './code-marks.ts';
import { type ListedLine, Listing, type Scrolling } from './Listing.tsx';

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
      <Badge tone={TONES[state]}>{say(`code.state.${state}`)}</Badge>
      {say.gap}
      <Text>{explanation}</Text>
    </p>
  );
}

/** Says why no line is marked for a stop. */
export function NoLine({ stop: { no_line_reason } }: { stop: NonNullable<RunView['stop']> }): ReactNode {
  return (
    no_line_reason && (
      <Callout tone="completed" icon={Info}>
        <p>{say(`code.noLine.${no_line_reason}`)}</p>
      </Callout>
    )
  );
}

interface CodeListingProps extends Scrolling {
  readonly code: CodeView;
  readonly stop?: RunView['stop'];
  /** In place of the stop's or the guard's. Where two share a line, the first shows. */
  readonly marks?: readonly CodeMark[];
  readonly tokens?: readonly Token[][] | undefined;
  /** Shows only the marked lines, with this many on either side. */
  readonly context?: number;
  readonly wayFrom?: (line: number) => ListedLine['way'];
}

export function CodeListing({
  code,
  stop = null,
  marks = causeMarks(code, stop),
  tokens,
  context,
  wayFrom,
  ...scrolling
}: CodeListingProps): ReactNode {
  const lines = useMemo(
    () =>
      withPlainBreaks(code.text ?? '')
        .replace(/\n$/, '')
        .split('\n'),
    [code.text],
  );
  const all = useMemo(() => lines.map((_, index) => index + 1), [lines]);
  const markOn = (number: number): ListedLine['mark'] => {
    const mark = marks.find(({ lines: [first, last] }) => first <= number && number <= last);
    return mark && [mark.tone, number === mark.lines[0] ? mark.word : ''];
  };
  return (
    <Listing label={say('code.lines')} items={context === undefined ? all : around(all, marks, context)} {...scrolling}>
      {(number) =>
        number === null
          ? { margin: '⋯', content: '', kind: 'gap' }
          : {
              margin: number,
              content: coloured(lines[number - 1] ?? '', tokens?.[number - 1]),
              mark: markOn(number),
              way: wayFrom?.(number),
            }
      }
    </Listing>
  );
}

/** Null stands for lines that are left out. */
function around(all: readonly number[], marks: readonly CodeMark[], context: number): (number | null)[] {
  const near = new Set(
    marks.flatMap(({ lines: [first, last] }) => all.slice(Math.max(0, first - 1 - context), last + context)),
  );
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
