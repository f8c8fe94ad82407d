// The way from a round's results to its replay. A new tab leaves the viewer where they are in the room.

import { Button } from '../ui/button';
import { text } from './text';

export const replayAddress = (code: string, round: number): string => `/r/${code}/replay/${round}`;

export function ReplayLink({ code, round }: { code: string; round: number }) {
  return (
    <Button icon="eye" href={replayAddress(code, round)} target="_blank">
      {text.replay}
    </Button>
  );
}
