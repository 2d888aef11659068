// Browsers and Node both have it, but only the DOM's types declare it.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const POLYNOMIAL = 0xedb88320;

/** The CRC-32 of zip and PNG, which fflate keeps to itself. */
export function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? POLYNOMIAL : 0);
  }
  return ~crc >>> 0;
}

/** Keys count in their order, so records are stamped as their schema puts them out. */
export function stampOf(content: unknown): number {
  return crc32(new TextEncoder().encode(JSON.stringify(content)));
}
