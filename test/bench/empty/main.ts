// The least that a Preact + Dexie app can do before it is usable: read one record and show it.
import Dexie from 'dexie';
import { h, render } from 'preact';

const db = new Dexie('empty');
db.version(1).stores({ records: 'id' });
const record = await db.table('records').get('one');
render(h('main', null, h('output', { 'aria-label': 'Reaction' }, record ?? 8)), document.body);
