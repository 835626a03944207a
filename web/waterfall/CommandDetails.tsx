import '../work/work.css';
import type { ReactNode } from 'react';
import type { CommandRow } from '../../shared/waterfall/commands.ts';
import { say } from '../ui/say.ts';
import { TextBlock } from '../ui/Text.tsx';
import { Origin } from '../work/Origin.tsx';

export function CommandDetails({ row: { step } }: { row: CommandRow }): ReactNode {
  const { command, error, timing, line, offset, code_lines } = step;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard
    <div className="span-details stack" tabIndex={0}>
      <div className="notice-text">
        <TextBlock>{[`. ${command}`, error?.message].filter(Boolean).join('\n')}</TextBlock>
        <Origin source={{ log_line: line, log_offset: offset, code_lines }} />
      </div>
      <p className="muted">{say(`waterfall.times.${timing ?? 'none'}`)}</p>
    </div>
  );
}
