import type { ReactNode } from 'react';
import type { PlainCode } from '../../shared/messages/message.ts';
import { say } from '../ui/say.ts';

export type Column<Row> = readonly [
  heading: PlainCode,
  cell: (row: Row, index: number) => ReactNode,
  className?: 'figure' | 'name',
];

/** In a narrow window each row becomes a block, whose cells carry their headings. */
export function Table<Row>({ rows, columns }: { rows: readonly Row[]; columns: readonly Column<Row>[] }): ReactNode {
  return (
    <table className="report-table">
      <thead>
        <tr>
          {columns.map(([heading, , className]) => (
            <th key={heading} scope="col" className={className}>
              {say(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a report never changes
          <tr key={index}>
            {columns.map(([heading, cell, className]) => (
              <td key={heading} className={className} data-heading={say(heading)}>
                {cell(row, index)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
