import type { DoFileRisk } from './calls.ts';

type Finding = { line: number; type: string };
type Rule = [type: string, pattern: RegExp];

const PACKAGE_RULES: Rule[] = [
  ['command', /^(!|(ssc|net|github|adoupdate|update)\b)/],
  ['pattern', /^[`$]/],
  ['parse', /^[^"]*("[^"]*"[^"]*)*"[^"]*$/],
];

// The real guard makes several passes, so a line can be reported twice and findings are not in line order.
const COMMAND_RULES: Rule[] = [
  ['pattern', /^(shell|winexec|erase|rmdir|rm|copy|do|run|include)\b/],
  ['command', /^(shell|winexec|erase|rmdir|python|mata|java|plugin)\b/],
  ['context', /^(cd|chdir)\b/],
  ['data_path', /^webuse\b|^(use|save|merge|import)\b.*"(\.\.\/|\/|http:)/],
];

export const GUARD_STAGES: Record<DoFileRisk, string> = {
  outside_allowed_directories: 'path_boundary',
  package_management: 'package_management_guard',
  dangerous_command: 'guard',
};

/** A small imitation of the guard: enough for findings to point at the lines that deserve them. */
export function findForbiddenLines(code: string, risk: DoFileRisk): Finding[] {
  const commands = code.split('\n').map((line) => line.trim().replace(/^((capture|quietly|noisily) +)+/, ''));
  const rules = risk === 'package_management' ? PACKAGE_RULES : COMMAND_RULES;
  return rules.flatMap(([type, pattern]) =>
    commands.flatMap((command, index) => (pattern.test(command) ? [{ line: index + 1, type }] : [])),
  );
}
