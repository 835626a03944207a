import stringWidth from 'string-width';
import { truncate } from '../../shared/text/format.ts';
import { visible } from '../../shared/text/visible.ts';
import { type Style, styled } from './terminal.ts';

const CELL_LENGTH = 100;

export type TextCell = string | null | { readonly text: string; readonly style?: Style; readonly alignRight?: boolean };

/** Lines up cells in columns. Widths grow and never shrink, so rows printed later still fit under earlier ones. */
export class TextTable {
  readonly #widths: number[] = [];

  format(rows: readonly (readonly TextCell[])[], indent = ''): string {
    const measured = rows.map((row) =>
      row.map((given, column) => {
        const cell = typeof given === 'object' && given !== null ? given : { text: given ?? '' };
        const text = visible(column < row.length - 1 ? truncate(cell.text, CELL_LENGTH) : cell.text);
        const width = stringWidth(text);
        this.#widths[column] = Math.max(this.#widths[column] ?? 0, width);
        return { ...cell, text, width };
      }),
    );
    const lines = measured.map((row) =>
      row.map(({ text, width, style = null, alignRight }, column) => {
        const padding = ' '.repeat((this.#widths[column] ?? 0) - width);
        return alignRight ? padding + styled(style, text) : styled(style, text) + padding;
      }),
    );
    return lines.map((cells) => `${indent}${cells.join('  ').trimEnd()}\n`).join('');
  }
}
