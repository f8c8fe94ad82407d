// Joining today's room as the student whose card this browser holds.

import type { StudentHome } from '@deerwood/shared/classes/views';
import { shownName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { HandOverButton } from '../device/hand-over';
import { changeProfile, profile } from '../profile/profile';
import { request, useAnswer } from '../sync/api';
import { openLineAhead } from '../sync/line';
import { wordsFor } from '../sync/refusal-text';
import { makeToken, ownCard, roomKey, workKeyIn, workKeyOf } from '../sync/room-keys';
import { noteSeatUsed } from '../sync/visits';
import { Button } from '../ui/button';
import { Page } from '../ui/page';
import { Problem } from './problem';

interface CardJoinProps {
  code: string;
  onJoined?: () => void;
  /** The usual way in, for a room that is not their class's. */
  children: ComponentChildren;
}

export function CardJoin({ code, onJoined, children }: CardJoinProps) {
  const [home, askAgain] = useAnswer(() => request<StudentHome>('/work', { key: ownCard.peek() }));
  const [token] = useState(() => roomKey(code, 'player').peek() || makeToken());
  const [error, setError] = useState<string>();
  if (!home) return <Page busy title={t('Finding the forest…')} />;
  if (!home.ok && home.error !== 'unknownCard')
    return <Problem code={code} reason="unavailable" onRetry={askAgain} />;
  if (!home.ok || !home.value.rooms.includes(code)) return children;
  const whose = workKeyOf(home.value);
  const { realName, name } = home.value.student;

  async function join(): Promise<void> {
    const body = { token, seatCode: ownCard.peek(), look: profile.peek().look };
    openLineAhead(code);
    const joined = await request<{ name: string }>(`/rooms/${code}/seats`, { body });
    if (!joined.ok) return setError(wordsFor(joined.error));
    if (!profile.peek().name) changeProfile({ name: joined.value.name });
    noteSeatUsed(code);
    workKeyIn(code).set(whose);
    roomKey(code, 'player').set(token);
    onJoined?.();
  }

  return (
    <Page title={t('Hello, {name}', { name: realName ?? shownName(name ?? '') })}>
      <Button kind="primary" size="large" onClick={join}>
        {t('Join')}
      </Button>
      {error && <p role="alert">{error}</p>}
      <HandOverButton kind="bare" />
    </Page>
  );
}
