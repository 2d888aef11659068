import { Signal } from './signal';

const query = matchMedia('(width >= 900px) and (height >= 500px)');

/** Whether there is room for things side by side. `desk/desk.css` asks the same of the window. */
export const wide = new Signal(query.matches);

query.addEventListener('change', ({ matches }) => wide.set(matches));
