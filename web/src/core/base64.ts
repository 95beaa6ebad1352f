// Bytes go to the core, and into the page's storage, as base64.

/** More arguments than this may overflow the stack. */
const CHUNK = 0x4000;

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    // Spreading would go through an iterator, which is slower.
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK));
  }
  return btoa(binary);
}

export const blobToBase64 = async (blob: Blob) =>
  toBase64(new Uint8Array(await blob.arrayBuffer()));

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
