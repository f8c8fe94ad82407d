// Feeds a room's events to something that keeps its own copy of the round.
import type { RoundEvent } from '@deerwood/shared/rounds/events';
import { type ForestRound, hasForest } from '@deerwood/shared/rounds/round';
import { computed } from '@preact/signals';
import type { Link } from './link';

/**
 * `start` is called now, and again whenever the events cannot lead on from what came before: after a snapshot, a
 * reveal or a new round. Returns a function that stops the following.
 */
export function followRound<News>(
  link: Link,
  start: (round: ForestRound) => { hear(events: readonly RoundEvent[]): News[] },
  tell: (news: News) => void,
): () => void {
  let follower: ReturnType<typeof start> | undefined;
  const forest = computed(() => {
    const round = link.round.value;
    return round && hasForest(round) ? round.forest : undefined;
  });
  const stopStarting = forest.subscribe((present) => {
    follower = present && start(link.round.peek() as ForestRound);
  });
  const stopHearing = link.on('applied', (events) => {
    for (const news of follower?.hear(events) ?? []) tell(news);
  });
  return () => {
    stopStarting();
    stopHearing();
  };
}
