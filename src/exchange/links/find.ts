// Finds links in whatever was pasted, scanned or shared.

/** What follows the app's address in every link. */
export const LINK_ROUTE = '#/l/';

// Some apps percent-encode the fragment when they pass a link on.
const ROUTE = /(?:#|%23)(?:\/|%2F)l(?:\/|%2F)/i;
const MOST_LINKS = 10;

export function holdsLink(text: string): boolean {
  return ROUTE.test(text);
}

/** The text after the route of each link: its payload, and whatever the message goes on to say. */
export function linkTails(text: string): string[] {
  return text.split(ROUTE, MOST_LINKS + 1).slice(1);
}

/** The tail's first run of payload characters. Markdown puts a backslash before `_` and `-`. */
export function payloadIn(tail: string): string {
  return /^[\w-]*/.exec(tail.replaceAll('\\', ''))?.[0] ?? '';
}

/** Mail wraps and quotes long lines, and some chat apps put invisible breaks in long words. */
export function unwrapped(tail: string): string {
  return tail.replace(/[\s>\u00ad\u200b]/g, '');
}
