import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Say } from '../../../shared/messages/wording.ts';
import { REPORT_FOLDER } from '../../system/package.ts';
import { sha256 } from '../../system/sha256.ts';

/** No text from the evidence can end the script element that holds it. */
export function asScriptText(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** One HTML file that needs nothing else, and may load nothing. */
export function pageAround(data: readonly string[], say: Say): string[] {
  const [script = '', style = ''] = ['report.js', 'report.css'].map((name) =>
    readFileSync(join(REPORT_FOLDER, name), 'utf8'),
  );
  const allow = (text: string): string => `'sha256-${Buffer.from(sha256(text), 'hex').toString('base64')}'`;
  const policy = `default-src 'none'; script-src ${allow(script)}; style-src ${allow(style)}`;
  return [
    `<!doctype html>\n<html lang="${say.language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">`,
    `<meta http-equiv="Content-Security-Policy" content="${policy}"><title>${say('report.name')}</title><style>${style}</style></head>`,
    `<body><div id="root"></div><noscript>${say('report.needs_script')}</noscript>\n`,
    `<script type="application/json" id="messages">${asScriptText(say.catalogue)}</script>\n`,
    '<script id="report" type="application/json">',
    ...data,
    `</script>\n<script>${script}</script></body></html>\n`,
  ];
}
