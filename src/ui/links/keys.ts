import { type Keys, keysFrom } from '../../exchange/keys';

/** For a command that gives this phone its keys, if it has none yet. */
export function spareKeys(): Keys {
  return keysFrom(crypto.getRandomValues(new Uint8Array(32)));
}
