// The only code that needs the QR decoder, which is large and loads when Scan is tapped.
import decodeQR from 'qr/decode.js';

const REST_MS = 100;
const REAR_CAMERA = { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 1280 } };

/** Shows the camera in `video`, and passes on each code that it sees until `signal` aborts. */
export async function scan(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onCode: (text: string) => void,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({ video: REAR_CAMERA });
  const canvas = document.createElement('canvas');
  try {
    if (!signal.aborted) video.srcObject = stream;
    while (!signal.aborted) {
      const text = codeIn(video, canvas);
      if (text) onCode(text);
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

/** Reads at the camera's own size, since a dense code is lost at the size it is shown. */
function codeIn(video: HTMLVideoElement, canvas: HTMLCanvasElement): string | undefined {
  const { videoWidth: width, videoHeight: height } = video;
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context || width === 0) return undefined;
  Object.assign(canvas, { width, height });
  context.drawImage(video, 0, 0);
  try {
    return decodeQR(context.getImageData(0, 0, width, height));
  } catch {
    // The decoder throws for every picture that has no code in it.
    return undefined;
  }
}
