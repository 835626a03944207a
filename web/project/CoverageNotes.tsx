import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Coverage } from '../../shared/api/files.ts';
import { coverageSentences } from '../../shared/project/coverage.ts';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';

/** What the states cannot take into account. */
export function CoverageNotes({ coverage }: { coverage: readonly Coverage[] }): ReactNode {
  return (
    <p className="coverage muted small">
      <EyeOff aria-hidden />
      <Text>
        {coverageSentences(coverage)
          .map((sentence) => say(sentence))
          .join(say.gap)}
      </Text>
    </p>
  );
}
