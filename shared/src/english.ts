// `#language` wherever no build has compiled the messages: the server, the command line, the engine and tests.
// The client's build puts the reader's language in its place.
import type { Messages } from '@lingui/core';

export { compileMessageOrThrow as compile } from '@lingui/message-utils/compileMessage';
export const locale: string = 'en-GB';
export const translations: Messages = {};
