// The way from a round's results to its replay. A new tab leaves the viewer where they are in the room.

import { t } from '@deerwood/shared/i18n';
import { Button } from '../ui/button';

export const replayAddress = (code: string, round: number): string => `/r/${code}/replay/${round}`;

export function ReplayLink({ code, round }: { code: string; round: number }) {
  return (
    <Button icon="eye" href={replayAddress(code, round)} target="_blank">
      {t('Watch the replay')}
    </Button>
  );
}
