/** The encodings in which a log or a do-file can be read. Stata has written UTF-8 since version 14. */
export const ENCODINGS = {
  'utf-8': 'UTF-8',
  'windows-1252': 'Western (Latin-1)',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  macintosh: 'Mac Roman',
  gbk: 'Chinese (GBK)',
  big5: 'Chinese (Big5)',
  shift_jis: 'Japanese (Shift JIS)',
  'euc-kr': 'Korean (EUC-KR)',
} as const;

export type Encoding = keyof typeof ENCODINGS;
