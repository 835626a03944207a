import type { Format } from '../model/format.ts';
import { statamcp } from './statamcp/format.ts';
import { vtcode } from './vtcode/format.ts';

/** A path belongs to the first that claims it. The last takes any folder, in which its evidence may yet appear. */
export const FORMATS: readonly Format[] = [vtcode, statamcp];
