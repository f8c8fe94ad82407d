// The button that opens today's room for a class, or leads back to it.
import { localDayIn } from '@deerwood/shared/classes/due-dates';
import type { Period } from '@deerwood/shared/classes/views';
import { t } from '@deerwood/shared/i18n';
import { useRoomOpener } from '../joining/room-opener';
import { noteHosting } from '../sync/room-keys';
import { Button } from '../ui/button';
import { keyOfClass } from './class-api';

interface StartProps {
  id: string;
  timeZone: string;
  latest: Period | null | undefined;
  kind?: 'primary' | 'quiet';
}

export function StartPeriod({ id, timeZone, latest, kind = 'quiet' }: StartProps) {
  const { open, dialog } = useRoomOpener(keyOfClass(id));
  const dayOf = (dateMs: number) => localDayIn(timeZone, dateMs);
  const today = latest?.code && dayOf(latest.openedAtMs) === dayOf(Date.now()) ? latest.code : undefined;
  return (
    <>
      {today && (
        <Button
          kind={kind}
          icon="play"
          href={`/r/${today}/host`}
          onClick={() => noteHosting(today, keyOfClass(id))}
        >
          {t('Back to today’s room')}
        </Button>
      )}
      <Button
        kind={today ? 'bare' : kind}
        icon={today ? undefined : 'play'}
        onClick={() => open({ mode: 'class', classId: id })}
      >
        {today ? t('Start another period') : t('Start today’s period')}
      </Button>
      {dialog}
    </>
  );
}
