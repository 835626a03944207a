// Highlighting and comparing can take seconds, so they stay off the page's thread.
import { structuredPatch } from 'diff';
import { createCssVariablesTheme, createHighlighterCoreSync } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import stata from 'shiki/langs/stata.mjs';

const COMPARE_AT_MOST_MS = 10_000;

const theme = createCssVariablesTheme();
const highlighter = createHighlighterCoreSync({
  langs: [stata],
  themes: [theme],
  engine: createJavaScriptRegexEngine(),
});

export type Token = readonly [text: string, color: string | undefined];
export type Hunk = { readonly oldStart: number; readonly newStart: number; readonly lines: readonly string[] };

const JOBS = {
  highlight: (code: string): Token[][] =>
    highlighter
      .codeToTokensBase(code, { lang: 'stata', theme: theme.name, tokenizeMaxLineLength: 2000 })
      .map((line) => line.map(({ content, color }) => [content, color])),
  /** Null when the two differ too much to be compared in time. */
  compare: (before: string, after: string): Hunk[] | null =>
    structuredPatch('', '', before, after, '', '', { context: 3, timeout: COMPARE_AT_MOST_MS })?.hunks ?? null,
};
export type Jobs = typeof JOBS;

self.onmessage = ({ data: [job, first, second], ports }: MessageEvent<[keyof Jobs, string, string]>) =>
  ports[0]?.postMessage(JOBS[job](first, second));
