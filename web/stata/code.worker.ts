// Highlighting and comparing can take seconds, so they stay off the page's thread.
import { createCssVariablesTheme, createHighlighterCoreSync } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import stata from 'shiki/langs/stata.mjs';
import { changedLines, type DiffLine } from '../../shared/compare/text.ts';

const COMPARE_AT_MOST_MS = 10_000;

const theme = createCssVariablesTheme();
const highlighter = createHighlighterCoreSync({
  langs: [stata],
  themes: [theme],
  engine: createJavaScriptRegexEngine(),
});

export type Token = readonly [text: string, color: string | undefined];

const JOBS = {
  highlight: (code: string): Token[][] =>
    highlighter
      .codeToTokensBase(code, { lang: 'stata', theme: theme.name, tokenizeMaxLineLength: 2000 })
      .map((line) => line.map(({ content, color }) => [content, color])),
  compare: (before: string, after: string): DiffLine[][] | null => changedLines(before, after, COMPARE_AT_MOST_MS),
};
export type Jobs = typeof JOBS;

self.onmessage = ({ data: [job, first, second], ports }: MessageEvent<[keyof Jobs, string, string]>) =>
  ports[0]?.postMessage(JOBS[job](first, second));
