import { z } from 'zod';
import { text } from '../base/schemas.ts';
import { NOTICES } from '../model/notices.ts';
import { FactSource } from '../stata/facts/work.ts';

export const NoticeView = z.object({
  code: z.enum(NOTICES),
  text: z.string(),
  source: FactSource.nullable(),
  path: text.describe('The file that it concerns'),
  run_id: text.describe('The other run that it concerns'),
});
export type NoticeView = z.infer<typeof NoticeView>;
