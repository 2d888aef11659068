// Weighs the built app against its budgets, and fails past either.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const root = process.argv[2] ?? 'dist';

// The page names its entry, and preloads all that the entry statically imports.
const firstScreen = filesNamedIn('index.html', /(?:src|href)="\.\/([^"]+\.js)"/g);
const precached = filesNamedIn('sw.js', /\burl"?: ?"([^"]+)"/g);

weigh("First screen's script", firstScreen, 70);
weigh('All that is precached', precached, 450);

/**
 * @param {string} file
 * @param {RegExp} pattern
 * @returns {string[]}
 */
function filesNamedIn(file, pattern) {
  const matches = readFileSync(join(root, file), 'utf8').matchAll(pattern);
  const names = new Set([...matches].flatMap((match) => match.slice(1)));
  if (names.size === 0) throw new Error(`Found nothing to weigh in ${file}.`);
  return [...names];
}

/**
 * @param {string} label
 * @param {string[]} names
 * @param {number} budget in kB of 1,000 bytes
 * @returns {void}
 */
function weigh(label, names, budget) {
  const files = names.map((name) => ({
    name,
    kB: gzipSync(readFileSync(join(root, name))).length / 1000,
  }));
  const total = files.reduce((sum, file) => sum + file.kB, 0);
  console.log(`${label}: ${total.toFixed(1)} kB gzipped, of ${budget} allowed`);
  if (total <= budget) return;

  process.exitCode = 1;
  console.error('Over budget. The largest files:');
  for (const { name, kB } of files.toSorted((a, b) => b.kB - a.kB).slice(0, 10)) {
    console.error(`${kB.toFixed(1).padStart(7)} kB  ${name}`);
  }
}
