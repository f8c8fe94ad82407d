// The errors of storage. It imports nothing, so that the command can catch them without loading a database.

/** A database or a backup cannot be used. The message is one sentence for whoever runs the server. */
export class StorageError extends Error {}

export const errorCode = (error: unknown): string => String((error as { code?: unknown }).code);
