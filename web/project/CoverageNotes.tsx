import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FileCoverage } from '../../shared/api/files.ts';
import { fileCoverageSentences } from '../../shared/project/coverage.ts';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';

/** What the states cannot take into account. */
export function CoverageNotes({ coverage }: { coverage: readonly FileCoverage[] }): ReactNode {
  return (
    <p className="coverage muted small">
      <EyeOff aria-hidden />
      <Text>
        {fileCoverageSentences(coverage)
          .map((sentence) => say(sentence))
          .join(say.gap)}
      </Text>
    </p>
  );
}
