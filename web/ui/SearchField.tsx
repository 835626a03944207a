import { Search } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface SearchFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly label: string;
  readonly value: string;
  readonly onChange: (text: string) => void;
}

export function SearchField({ label, onChange, ...input }: SearchFieldProps): ReactNode {
  return (
    <label className="field">
      <Search aria-hidden />
      <input aria-label={label} placeholder={label} onChange={({ target }) => onChange(target.value)} {...input} />
    </label>
  );
}
