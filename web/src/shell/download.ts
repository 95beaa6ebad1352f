const TYPES = { json: "application/json", csv: "text/csv" };

/** Long enough for the browser to have asked where to save the file. */
const URL_LIFETIME_MS = 60_000;

/** Hands the user a file. Of `stem`, only letters and digits reach its name. */
export function download(stem: string, extension: keyof typeof TYPES, text: string) {
  const words = stem.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["yams"];
  const link = document.createElement("a");
  link.download = `${[...words.join("-")].slice(0, 60).join("")}.${extension}`;
  link.href = URL.createObjectURL(new Blob([text], { type: TYPES[extension] }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
}
