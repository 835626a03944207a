import { createContext, type ReactNode, use } from 'react';
import { Link } from 'wouter';
import type { FactSource } from '../../shared/stata/facts/work.ts';
import { say } from '../ui/say.ts';

export interface SourceLinks {
  code(lines: readonly [number, number]): string;
  /** Null once the log has been replaced. */
  log(offset: number): string | null;
}

/** Where lines of the code and of the log open. A report has nowhere, so there they are only named. */
export const LinksToSource = createContext<SourceLinks | null>(null);

/** The lines of the code and of the log that a fact was read from. */
export function Origin({ source: { code_lines, log_line, log_offset } }: { source: FactSource }): ReactNode {
  const links = use(LinksToSource);
  const logHref = links?.log(log_offset);
  const inCode = code_lines && say('summary.line', { line: code_lines[0] });
  const inLog = say('summary.logLine', { line: log_line });
  return (
    <span className="origin">
      {code_lines && (links ? <Link href={links.code(code_lines)}>{inCode}</Link> : <span>{inCode}</span>)}
      {logHref && (
        <Link href={logHref} title={inLog}>
          {say('summary.log')}
        </Link>
      )}
      {!links && <span>{inLog}</span>}
    </span>
  );
}
