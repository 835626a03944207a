/** A long interaction is broken after each of these too. */
const CONTINUOUS = /^c?[LFDS\d]*\.$/;
const SEM_EQUATION = /^ {2}\S/;
const OPERATOR = /^(?:--|(?:[LFDS]\d*)+)\.$/;

/** Follows the left column of a table, where a name may be spread over several lines. */
export class Terms {
  equation: string | null = null;
  /** The variable, or interaction, whose levels are being listed. */
  #group: string | null = null;
  /** The start of a name or a level that goes on in the next line. */
  #begun = '';
  #atRule = true;
  /** The group stands where an equation could, and is one unless levels follow. */
  #mayBeEquation = false;

  rule(): void {
    this.equation = null;
    this.#blank();
    this.#atRule = true;
  }

  /** A line with nothing to the right of its bar. */
  heading(stub: string): void {
    const name = stub.trim();
    if (name === '') {
      this.#settleEquation();
      this.#blank();
    } else if (name.endsWith('#') || CONTINUOUS.test(name)) {
      if (!isLevel(stub) && this.#begun === '') this.#settleEquation();
      this.#begun += name.replace(/\s+#$/, '#');
    } else if (stub.endsWith('  ') && this.#group === null && this.#begun === '') {
      this.equation = name;
    } else if (isLevel(stub)) {
      this.#begun += `${name} `;
    } else {
      this.#settleEquation();
      this.#mayBeEquation = this.#atRule || (this.equation !== null && SEM_EQUATION.test(stub));
      this.#group = this.#begun + name;
      this.#begun = '';
    }
    this.#atRule = false;
  }

  /** The full name of a row. */
  term(stub: string, name: string): string {
    const whole = this.#begun + name;
    this.#begun = '';
    this.#atRule = false;
    if (this.#group === null) return whole;
    if (OPERATOR.test(name)) return this.#within(name === '--.' ? this.#group : name + this.#group);
    if (isLevel(stub)) return this.#within(levelOf(this.#group, whole));
    this.#settleEquation();
    this.#group = null;
    return whole;
  }

  #within(term: string): string {
    this.#mayBeEquation = false;
    return term;
  }

  #settleEquation(): void {
    if (!this.#mayBeEquation) return;
    this.equation = this.#group;
    this.#blank();
  }

  #blank(): void {
    this.#group = null;
    this.#begun = '';
    this.#mayBeEquation = false;
  }
}

/** Stata sets a level one place further from the bar than a name. */
function isLevel(stub: string): boolean {
  return stub.endsWith('  ');
}

function levelOf(group: string, level: string): string {
  if (!group.includes('#')) return factor(group, level);
  const parts = group.split('#');
  const levels = /^[\d ]+$/.test(level) ? level.split(/ +/) : level.split('#');
  const isContinuous = (part: string): boolean => /^c[LFDS\d]*\./.test(part);
  if (levels.length !== parts.filter((part) => !isContinuous(part)).length) return `${group}=${level}`;
  return parts.map((part) => (isContinuous(part) ? part : factor(part, levels.shift()?.trim() ?? ''))).join('#');
}

function factor(variable: string, level: string): string {
  return /^\d+$/.test(level) ? `${level}.${variable}` : `${variable}=${level}`;
}
