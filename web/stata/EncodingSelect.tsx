import type { ReactNode } from 'react';
import { ENCODINGS, type Encoding } from '../../shared/stata/encodings.ts';
import { chooseEncoding, useChosenEncoding } from '../data/encoding.ts';
import { Select } from '../ui/Select.tsx';
import { say } from '../ui/say.ts';

/** `used` is the encoding in which the server read the text on show. */
export function EncodingSelect({ used = 'utf-8' }: { used?: Encoding | undefined }): ReactNode {
  const names = ENCODINGS.map((name) => [name, say(`encoding.${name}`)]);
  return (
    <Select
      label={say('encoding.label')}
      value={useChosenEncoding() ?? used}
      options={Object.fromEntries(names) as Record<Encoding, string>}
      onChange={chooseEncoding}
    />
  );
}
