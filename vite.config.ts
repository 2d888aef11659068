import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  test: { include: ['test/**/*.test.{ts,tsx}'] },
});
