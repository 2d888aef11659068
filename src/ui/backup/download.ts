/** The browser may still be reading the file long after the tap, on an iPhone above all. */
const URL_LIFE = 60_000;

export function downloadFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE);
}
