import { isUtf8 } from 'node:buffer';
import { decode, encode } from 'iconv-lite';

/** The text of a file in UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
export function decodeText(bytes: Buffer): string {
  const wide = utf16Order(bytes);
  if (wide) return decode(bytes, wide);
  if (isUtf8(bytes)) return mended(decode(bytes, 'utf8'));
  // UTF-8 with a stray byte, or cut off inside a character, still has more whole characters than broken ones.
  const text = decode(bytes, 'utf8');
  let whole = 0;
  for (let i = 0; i < text.length; i++) {
    if (text.charCodeAt(i) > 0x7f) whole += text[i] === '\ufffd' ? -1 : 1;
  }
  return whole > 0 ? text : decode(bytes, 'windows-1252');
}

function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, Latin text shows itself by a zero in every other byte.
  const start = bytes.subarray(0, 400);
  const zeros = (parity: number): number => start.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  if (zeros(1) > start.length / 4) return 'utf-16le';
  if (zeros(0) > start.length / 4) return 'utf-16be';
  return undefined;
}

/** UTF-8 that some program took for Windows-1252 and saved again shows "â€¢" for a bullet. */
function mended(text: string): string {
  if (!/â€|Ã[\u00a0-\u00bf]|^ï»¿/.test(text)) return text;
  const bytes = encode(text, 'windows-1252');
  return isUtf8(bytes) && decode(bytes, 'windows-1252') === text ? decode(bytes, 'utf8') : text;
}
