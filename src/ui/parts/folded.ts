/** "ak47" finds "AK-47", and "mauser" finds "Mäuser". The dash in "WA -1" or "2d6-1" is a minus, and stays. */
export function folded(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/(?<!\p{L})\p{Pd}(?=\d)/gu, '−')
    .replace(/[\p{M}\p{P}]/gu, '');
}
