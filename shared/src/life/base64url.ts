// Bytes as base64url without padding, by the platform's own base64. A library would add 1 KB to a page's first script.
declare const atob: (text: string) => string;
declare const btoa: (text: string) => string;

export function toBase64Url(bytes: Uint8Array): string {
  let letters = '';
  for (const byte of bytes) letters += String.fromCharCode(byte);
  return btoa(letters).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Post: throws if the text is not base64. */
export function fromBase64Url(text: string): Uint8Array {
  const letters = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(letters.length).map((_, i) => letters.charCodeAt(i));
}
