import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer, test } from './phone';

/** A host for a copy of the built app, to which a test can publish a next version. */
export async function startHost() {
  const root = test.info().outputPath('site');
  cpSync('dist', root, { recursive: true });
  const server = await startServer({ root, path: '/firefight/' });
  const edit = (file, change) =>
    writeFileSync(join(root, file), change(readFileSync(join(root, file), 'utf8')));

  /** As in a real release, the scripts get new names and the old ones are gone. */
  function publish() {
    const scripts = readdirSync(join(root, 'assets')).filter((name) => name.endsWith('.js'));
    const rename = (text) => scripts.reduce((all, name) => all.replaceAll(name, next(name)), text);
    for (const name of scripts) {
      edit(`assets/${name}`, rename);
      renameSync(join(root, 'assets', name), join(root, 'assets', next(name)));
    }
    edit('index.html', (html) => rename(html).replace('<html', '<html data-version="next"'));
    edit('sw.js', (worker) => rename(worker).replace('"index.html",revision:"', '$&next'));
  }
  return { ...server, publish, lose: (file) => rmSync(join(root, file)) };
}

const next = (script) => script.replace(/\.js$/, '.next.js');
