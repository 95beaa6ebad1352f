const TYPES = { json: "application/json", csv: "text/csv", png: "image/png" };

/** Long enough for the browser to have asked where to save the file. */
const URL_LIFETIME_MS = 60_000;

type Extension = keyof typeof TYPES;

/** Of `stem`, only letters and digits reach the file's name. */
export function namedFile(stem: string, extension: Extension, content: BlobPart): File {
  const words = stem.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["yams"];
  const name = `${[...words.join("-")].slice(0, 60).join("")}.${extension}`;
  return new File([content], name, { type: TYPES[extension] });
}

/** Hands the user that file. */
export function download(stem: string, extension: Extension, content: BlobPart) {
  const file = namedFile(stem, extension, content);
  const link = document.createElement("a");
  link.download = file.name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
}
