// The catalogue of messages, as the build and a translator see it.
import { messageId } from '@deerwood/shared/message-id';
import { compileMessageOrThrow as compile } from '@lingui/message-utils/compileMessage';
import { expect, test } from 'vitest';
import { extractMessages } from '../../scripts/messages';

const messages = [...extractMessages().keys()];

test('every message is valid ICU, and has a key of its own', () => {
  expect(messages).toContain('Play now');
  const byId = new Map(messages.map((message) => [messageId(compile(message)), message]));
  expect(messages.filter((message) => byId.get(messageId(compile(message))) !== message)).toEqual([]);
});

test('no message is a piece to be joined, or has a straight apostrophe, which ICU takes for a quote', () => {
  expect(messages.filter((message) => /^\s|\s$|'/.test(message))).toEqual([]);
});
