// Turns the code in an address, however it was typed, into a page for that room.

import { parseCode } from '@deerwood/shared/protocol/room-code';
import type { ComponentType } from 'preact';
import { storageCodeOf } from '../sync/room-keys';
import { Problem } from './problem';

export const withCode =
  <Props extends { code: string }>(RoomPage: ComponentType<Props>) =>
  (props: Partial<Props>) => {
    const code = parseCode(props.code ?? '');
    return code ? (
      <RoomPage key={storageCodeOf(code)} {...(props as Props)} code={code} />
    ) : (
      <Problem code="" reason="unknownRoom" />
    );
  };
