// The bytes of a chosen file, as they go to the server. It is the server that works out their encoding.

import { Refusal } from "./refusals.js";

// The server takes 32 MiB, and base64 adds a third.
const MAX_FILE_MIB = 23;
// As much as the server looks at to tell an encoding.
const START_BYTES = 256 * 2 ** 10;
const LINE_FEED = 0x0a;

export function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new Refusal({ code: "unreadable" }));
    reader.readAsDataURL(blob);
  });
}

/** Enough of a file for a preview: the first lines of a text, or the whole of a workbook. */
export async function startOf(file, encoding) {
  if (file.size > MAX_FILE_MIB * 2 ** 20) {
    throw new Refusal({ code: "upload_too_large", details: { limit: MAX_FILE_MIB } });
  }
  if (file.size <= START_BYTES) return file;
  const buffer = await file.slice(0, START_BYTES).arrayBuffer().catch(() => {
    throw new Refusal({ code: "unreadable" });
  });
  const bytes = new Uint8Array(buffer);
  const startsWith = (...signature) => signature.every((byte, at) => bytes[at] === byte);
  const isWorkbook = startsWith(0x50, 0x4b, 0x03, 0x04);
  const end = bytes.lastIndexOf(LINE_FEED) + 1;
  if (isWorkbook || end === 0) return file;
  // UTF-16 must not end in the middle of a character.
  const isUtf16 = encoding.startsWith("UTF-16") || startsWith(0xff, 0xfe) || startsWith(0xfe, 0xff);
  return file.slice(0, isUtf16 ? end + (end % 2) : end);
}
