/** Replaces the first piece of text with the second. */
export type Edit = [from: string, to: string];

export interface Mistake {
  /** Stata stops at the command that the edit breaks. */
  edit: Edit;
  rc: number;
  message: string;
}

/** A do-file, with the ways it improves over the weeks and the ways it goes wrong. */
export interface Script {
  file: string;
  typicalSeconds: number;
  code: string;
  revisions: Edit[];
  mistakes: Mistake[];
}

/** A do-file as it stands on one day. */
export type Draft = Omit<Script, 'revisions'>;

export function applyEdit(code: string, [from, to]: Edit): string {
  if (!code.includes(from)) throw new Error(`The do-file does not contain "${from}"`);
  return code.replace(from, () => to);
}

/** `progress` runs from 0, the first draft, to 1, with every revision made. */
export function draftOf({ revisions, ...script }: Script, progress: number): Draft {
  const made = revisions.slice(0, Math.floor(progress * (revisions.length + 1)));
  return { ...script, code: made.reduce(applyEdit, script.code) };
}

export function missingVariable(right: string, wrong: string, variable: string): Mistake {
  return { edit: [right, wrong], rc: 111, message: `variable ${variable} not found` };
}

export function missingFile(right: string, wrong: string): Mistake {
  return { edit: [right, wrong], rc: 601, message: `file ${wrong} not found` };
}

export function badOption(right: string, wrong: string): Mistake {
  return { edit: [right, wrong], rc: 198, message: `option ${wrong.replace(/\(.*/, '()')} not allowed` };
}
