/** The figures of a whole run, as the Markdown tables of docs/performance.md. */
export class Tables {
  /** By title, row and column, each in the order of its first figure. */
  readonly #tables = new Map<string, Map<string, Map<string, string>>>();

  add(title: string, row: string, column: string, figure: string): void {
    const rows = this.#tables.get(title) ?? new Map<string, Map<string, string>>();
    this.#tables.set(title, rows.set(row, (rows.get(row) ?? new Map<string, string>()).set(column, figure)));
  }

  toMarkdown(): string {
    return [...this.#tables].map(([title, rows]) => `## ${title}\n\n${markdownTable(rows)}\n`).join('\n');
  }
}

function markdownTable(rows: Map<string, Map<string, string>>): string {
  const columns = [...new Set([...rows.values()].flatMap((figures) => [...figures.keys()]))];
  const header = ['', ...columns];
  const body = [...rows].map(([row, figures]) => [row, ...columns.map((column) => figures.get(column) ?? '')]);
  const widths = header.map((_, index) => Math.max(3, ...[header, ...body].map((cells) => cells[index]?.length ?? 0)));
  return [header, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join(' | ')} |`)
    .join('\n');
}
