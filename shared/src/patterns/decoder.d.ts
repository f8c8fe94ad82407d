// The one function of @exodus/bytes that we use. Its published types would bring all of Node's into `shared`.

/** The web standard's "decode": a byte-order mark wins, else the named encoding. */
export function legacyHookDecode(bytes: Uint8Array, encoding: string): string;
