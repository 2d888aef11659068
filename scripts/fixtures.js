// Makes the fixtures of today's format anew. Never run it for a format that has been released.
import { runnerImport } from 'vite';

await runnerImport('./test/upgrades/make-fixtures.ts', { configFile: false });
