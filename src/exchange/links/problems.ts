/** Why a link cannot be read, in the words that the player sees. */
export const PROBLEMS = {
  none: 'There is no Firefight link in that. Copy the whole message and try again.',
  cutOff: 'This link is cut off: its end is missing. Copy all of it, or ask for the QR code.',
  damaged: 'This link is damaged: some of it changed on the way. Ask for it again.',
  tooLarge: 'This link is too large: Firefight makes none of that size.',
  tooNew: 'This link was made by a newer version of Firefight. Update the app, then open it again.',
  invalid: 'This link arrived whole, but Firefight cannot use what it holds.',
  frame: 'This is one QR code of several. Scan them all from inside the app, with Scan.',
};

export type LinkProblem = keyof typeof PROBLEMS;

export interface BadLink {
  ok: false;
  problem: LinkProblem;
  message: string;
}

export function failure(problem: LinkProblem, cause?: string): BadLink {
  const message = cause ? `${PROBLEMS[problem]} ${cause}` : PROBLEMS[problem];
  return { ok: false, problem, message };
}
