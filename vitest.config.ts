import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The time limits only catch hangs: no test depends on speed.
  test: { include: ['{shared,server,e2e}/**/*.test.ts'], testTimeout: 120_000, expect: { poll: { timeout: 30_000 } } },
});
