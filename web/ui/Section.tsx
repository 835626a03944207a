import './Section.css';
import type { ReactNode } from 'react';

interface SectionProps {
  readonly title: string;
  readonly note?: ReactNode;
  /** Takes the whole width of a page that is laid out in columns. */
  readonly wide?: boolean;
  readonly children: ReactNode;
}

export function Section({ title, note, wide, children }: SectionProps): ReactNode {
  return (
    <section className={wide ? 'section wide' : 'section'}>
      <header>
        <h2>{title}</h2>
        {note && <span className="muted small">{note}</span>}
      </header>
      {children}
    </section>
  );
}

export type Fact = readonly [name: string, value: ReactNode];

/** Facts with no value are left out. */
export function Facts({ facts }: { facts: readonly Fact[] }): ReactNode {
  const known = facts.filter(([, value]) => value !== null && value !== undefined && value !== false);
  return (
    <dl className="facts">
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
