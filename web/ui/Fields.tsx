import type { ReactNode } from 'react';
import { isObject } from '../../shared/base/json.ts';
import { Facts } from './Section.tsx';
import { say } from './say.ts';
import { asLine, TextBlock } from './Text.tsx';

/** A recorded value of any shape, under its recorded names. */
export function Fields({ value }: { value: unknown }): ReactNode {
  if (!isObject(value)) return <Value value={value} />;
  if (Object.keys(value).length === 0) return <p className="muted">{say('common.nothing')}</p>;
  return (
    <Facts facts={Object.entries(value).map(([name, item]) => [asLine(name), <Value key={name} value={item} />])} />
  );
}

function Value({ value }: { value: unknown }): ReactNode {
  return <TextBlock>{typeof value === 'string' ? value : JSON.stringify(value, null, 2)}</TextBlock>;
}
