import type { ReactNode } from 'react';

interface SelectProps<Value extends string> {
  readonly label: string;
  readonly value: string;
  readonly options: Readonly<Record<Value, string>>;
  readonly onChange: (value: NoInfer<Value>) => void;
}

export function Select<Value extends string>({ label, value, options, onChange }: SelectProps<Value>): ReactNode {
  return (
    <select
      className="button quiet"
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(target.value as Value)}
    >
      {Object.entries<string>(options).map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  );
}
