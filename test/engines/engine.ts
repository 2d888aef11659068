import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

export const PHONE_SIZE = { width: 390, height: 844 };

/** All that the scenario asks of a driver. */
export interface Page {
  version: string;
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  /** Presses and lets go as a user does, at a point of the viewport. */
  press(x: number, y: number): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  /** Quits the whole browser. */
  close(): Promise<unknown>;
}

export interface Engine {
  name: string;
  /** Whether what a page stored is still in the profile after the browser has quit. */
  keepsProfile: boolean;
  launch(profile: string): Promise<Page>;
}

/** The first of these programs that is installed. Each is a name on PATH, or a full path. */
export function findProgram(names: string[], advice: string) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = names
    .flatMap((name) => (isAbsolute(name) ? name : folders.map((folder) => join(folder, name))))
    .find(existsSync);
  if (!found) throw new Error(`Could not find ${names.join(' or ')}. ${advice}`);
  return found;
}
