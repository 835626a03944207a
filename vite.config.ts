import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';

const app: UserConfig = {
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // What the first page needs stays in one piece, which compresses better and keeps its styles in order.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'first-page', tags: ['$initial'] }] } } },
  },
};

/** One script and one stylesheet, which the server writes into each report. */
const report: UserConfig = {
  publicDir: false,
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: '../dist/report',
    emptyOutDir: true,
    lib: {
      entry: 'report/main.tsx',
      formats: ['iife'],
      name: 'report',
      fileName: () => 'report.js',
      cssFileName: 'report',
    },
  },
};

export default defineConfig(({ mode }) => ({ root: 'web', plugins: [react()], ...(mode === 'report' ? report : app) }));
