// Bytes in an address: deflated with zlib's checksum, in base64url. They come after the "#", which
// no server is sent.
import { blobToBase64, fromBase64 } from "./base64";

export async function pack(bytes: BlobPart): Promise<string> {
  const stream = new Blob([bytes]).stream();
  const deflated = await new Response(stream.pipeThrough(new CompressionStream("deflate"))).blob();
  const base64 = await blobToBase64(deflated);
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The bytes again, in base64. It stops just past `most` bytes, which is enough for the core to
 * refuse them. Throws where the link is cut or damaged.
 */
export async function unpack(packed: string, most: number): Promise<string> {
  // A message may have put its punctuation after the link.
  const [letters = ""] = packed.match(/^[\w-]*/) ?? [];
  const deflated = fromBase64(letters.replaceAll("-", "+").replaceAll("_", "/"));
  // In small pieces, since a stream inflates the whole of each, which may grow a thousand times.
  let sent = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (sent >= deflated.length) controller.close();
      else controller.enqueue(deflated.subarray(sent, sent + 256));
      sent += 256;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  let file = new Blob();
  while (file.size <= most) {
    const { done, value } = await reader.read();
    if (done) break;
    file = new Blob([file, value]);
  }
  await reader.cancel();
  return blobToBase64(file.slice(0, most + 1));
}
