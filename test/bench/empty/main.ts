// The least that a Preact + Dexie app can do: show one record, and store it again at each tap.
import Dexie from 'dexie';
import { h, render } from 'preact';

const db = new Dexie('empty', { chromeTransactionDurability: 'strict' });
db.version(1).stores({ records: 'id' });
const records = db.table('records');

async function show() {
  const count = (await records.get('one'))?.count ?? 0;
  const raise = () => records.put({ id: 'one', count: count + 1 }).then(show);
  const figure = h('output', { 'aria-label': 'Reaction' }, count);
  const button = h('button', { onClick: raise }, 'Raise');
  render(h('main', { class: 'route' }, figure, button), document.body);
}

show();
