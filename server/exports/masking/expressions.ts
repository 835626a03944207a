/** How far back a statement is followed. */
const REACH = 600;

/** A log's prompt or line number, and prefixes such as `quietly` and `by id:`. */
const PREFIXES = String.raw`^[\s.>]*(?:\d+\.\s+)?(?:(?:cap|qui|noi|else)\w*:?\s+|(?:by|bys|bysort|frame|mi|svy|xi)\b[^:\n]*:\s*)*`;
const COMPUTING = [
  'g|gen|gene|gener|genera|generat|generate|g?egen|replace|recode|g?collapse|assert|di|dis|disp|display',
  'forv[a-z]*|while|margins|constraint|test|testnl|lincom|nlcom|nl|gmm|mlexp|predictnl|twoway|tw',
  'sca|scalar|mat|matrix|mata:?|e?return|estadd|post',
].join('|');
const COMPUTES = new RegExp(String.raw`${PREFIXES}(?:(?:${COMPUTING})[\s,]|(?:loc|gl)[a-z]*\s+\S+?\s*=)`);
const CONDITION = /\bif\s.*(?:[<>]|[=!~]=|\{\s*$)/s;
/** Past these come a file's name, a comment, or the next command of a shell. */
const EXPRESSION_ENDS = /\susing\s|\s\/\/(?!\/)|\/\*(?!.*\*\/)|&&/s;
/** On one line, as in `if c(username) == "ana" cd /lab7`, a command follows the condition. */
const COMMAND_FOLLOWS = /["')\w]\s+(?:cd|chdir|mkdir|use|save|do|run|include|adopath\s*\++|(?:loc|gl)[a-z]*\s+\w+)\s+$/;

/** Whether this place is in a Stata expression and outside its strings, where a slash divides and `=` assigns. */
export function isInExpression(text: string, at: number): boolean {
  const before = text.slice(Math.max(0, at - REACH), at).replace(/\/\/\/.*\r?\n/g, ' ');
  const statement = before.slice(before.lastIndexOf('\n') + 1);
  const isInString = statement.split('"').length % 2 === 0;
  if (isInString || EXPRESSION_ENDS.test(statement) || COMMAND_FOLLOWS.test(statement)) return false;
  if (COMPUTES.test(statement)) return true;
  return /(?:^|\s)if\s/.test(statement) && CONDITION.test(statement + text.slice(at, at + REACH).split('\n', 1)[0]);
}
