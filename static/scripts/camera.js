// The camera and photos, as pixels. Nothing here leaves the device.

/** Larger pictures show no more of a face, and would be slow to pass to the worker. */
const LONGEST_SIDE = 400;

/**
 * @param {CanvasImageSource} source
 * @param {number} width
 * @param {number} height
 */
function pixels(source, width, height) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  return { width: canvas.width, height: canvas.height, data: new Uint8Array(data.buffer) };
}

export async function hasCamera() {
  const devices = await navigator.mediaDevices?.enumerateDevices().catch(() => []);
  return Boolean(devices?.some(({ kind }) => kind === "videoinput"));
}

/**
 * Shows the camera in a video element, and gives the function that stops it.
 * @param {HTMLVideoElement} video
 * @param {(name: string) => void} onFailure
 */
export function openCamera(video, onFailure) {
  const stopping = new AbortController();
  const fail = (/** @type {string} */ name) => stopping.signal.aborted || onFailure(name);
  (async () => {
    await Promise.resolve();
    if (!isSecureContext) return fail("Insecure");
    const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: { ideal: "environment" } } });
    const [track] = stream.getVideoTracks();
    // The user may have left while the browser was asking.
    if (stopping.signal.aborted) return track.stop();
    stopping.signal.addEventListener("abort", () => track.stop());
    track.addEventListener("ended", () => fail("NotReadableError"));
    // Only the preview is mirrored, and only for a camera that faces the user.
    video.classList.toggle("mirrored", track.getSettings().facingMode !== "environment");
    Object.assign(video, { srcObject: stream, muted: true, playsInline: true });
    await video.play();
  })().catch((error) => fail(error.name));
  return () => stopping.abort();
}

/** @param {HTMLVideoElement} video */
export function frameOf(video) {
  const isShowing = video.readyState >= video.HAVE_CURRENT_DATA && !document.hidden;
  return isShowing ? pixels(video, video.videoWidth, video.videoHeight) : undefined;
}

/**
 * Gives the pixels, or else "large" or "unreadable".
 * @param {Blob} file
 * @param {number} mostMegapixels
 */
export async function readPhoto(file, mostMegapixels) {
  if (file.size > 64 << 20) return "large";
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return "unreadable";
  const { width, height } = bitmap;
  const outcome = width * height > mostMegapixels * 1e6 ? "large" : pixels(bitmap, width, height);
  bitmap.close();
  return outcome;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Uint8Array} data
 */
export function drawPixels(canvas, data) {
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(data), canvas.width), 0, 0);
}
