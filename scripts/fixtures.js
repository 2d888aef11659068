// Makes the fixtures of a new format.
import { runnerImport } from 'vite';

await runnerImport('./test/upgrades/make-fixtures.ts', { configFile: false });
