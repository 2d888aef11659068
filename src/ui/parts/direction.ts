// Names are set among our words long before they reach a screen, and are stored that way in the
// log. So right-to-left text is fenced in at the one place that all of it passes: as it is drawn.
import { type ComponentChildren, Fragment, options } from 'preact';

/** Overrides, embeddings and isolates, which reorder whatever follows them. */
const CONTROLS = /[\u061c\u200f\u202a-\u202e\u2066-\u2069]/g;
/** The blocks that Unicode gives to right-to-left scripts. */
const LETTER = '[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]';
/** Words, and what joins the words of one name. A comma or a colon may be ours, and ends it. */
const RUN = new RegExp(`${LETTER}(?:(?: *|['’".\u200c\u200d-])${LETTER})*`, 'gu');
const MAY_REORDER = new RegExp(`${CONTROLS.source}|${LETTER}`, 'u');

/** The same words, in which right-to-left ones cannot move their neighbours. */
export function isolated(text: string): string {
  // Nearly all text is done with here, and this runs on all of it at every tap.
  if (!MAY_REORDER.test(text)) return text;
  return text.replace(CONTROLS, '').replace(RUN, '\u2067$&\u2069');
}

/** From now on, for all text but that of an element with a `dir`, which is one writer's alone. */
export function isolateAllText(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { type, props } = vnode;
    const holdsText = typeof type === 'string' || type === Fragment;
    if (holdsText && props.children && !('dir' in props)) props.children = within(props.children);
    next?.(vnode);
  };
}

function within(children: ComponentChildren): ComponentChildren {
  if (typeof children === 'string') return isolated(children);
  return Array.isArray(children) ? children.map(within) : children;
}
