import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['www/tests/unit/**/*.test.js'],
    setupFiles: ['www/tests/unit/setup.js'],
    // The files share one copy of the wasm.
    isolate: false,
  },
});
