// `#language` wherever no build has compiled the messages: the server, the command line, the engine and tests.
export { compileMessageOrThrow as compile } from '@lingui/message-utils/compileMessage';
export const locale: string = 'en-GB';
