// Sets up a Live round, and judges its placements. Nothing in it is secret.

import { dealHomes } from '@deerwood/shared/game/dealing';
import { emptiestSpot, forestSizeFor, layOutHomes } from '@deerwood/shared/game/homes';
import { lookOf } from '@deerwood/shared/game/looks';
import { ticksPerSecond } from '@deerwood/shared/game/time';
import { limits } from '@deerwood/shared/limits';
import { fail } from '@deerwood/shared/result';
import { liveRules } from '@deerwood/shared/rounds/live/live-round';
import { meadowsOf } from '@deerwood/shared/rounds/live/meadows';
import { checkPlacement, withinReach } from '@deerwood/shared/rounds/live/placement';
import type { LiveSetup } from '@deerwood/shared/rounds/live/schema';
import type { Colony } from '@deerwood/shared/rounds/round-base';
import type { Referee } from '../referee';
import { createLiveBot, placingStyles } from './bot';
import { planMeadows } from './meadow-layouts';
import { wildFor } from './starting-forest';

export const liveReferee: Referee<'live'> = {
  createBot: (level, tools) => createLiveBot(placingStyles[level], tools),

  setUp(start, { settings, ownForest, seconds }) {
    const { edges, rule, speed, scoring } = settings;
    const own = settings.forest.kind === 'own' ? ownForest : null;
    const size = forestSizeFor(start.lineUp.flatMap(({ seats }) => seats).length);
    const grid = {
      width: Math.max(size.width, own?.width ?? 0),
      height: Math.max(size.height, own?.height ?? 0),
      edges,
    };
    const homes = dealHomes(grid, layOutHomes(grid, start.lineUp.length), start.lineUp.map(lookOf));
    const setup: LiveSetup = {
      ...start,
      kind: 'live',
      grid,
      rule,
      homes,
      wild: wildFor(settings.forest, own, grid, homes),
      speed,
      rules: {
        ...liveRules,
        generations: seconds * speed,
        scoring,
        reach: settings.reach ? liveRules.reach : null,
      },
    };
    return settings.meadows ? { ...setup, meadows: planMeadows(setup) } : setup;
  },

  admits: () => true,

  lateHome(round) {
    const { phase, forest, colonies, rules } = round;
    if (phase !== 'opening') return undefined;
    const homes = colonies.flatMap(({ home }) => (home ? [home] : []));
    // The emptiest spot between homes is often a meadow, which would be theirs for nothing.
    const spot = emptiestSpot(forest, [...homes, ...meadowsOf(round).map(({ centre }) => centre)]);
    // A home is cleared of deer, and must not take away any that a player has placed.
    const isNearAnother = ({ id }: Colony) => withinReach(forest, id, spot, rules.clearingRadius);
    return colonies.some(isNearAnother) ? undefined : spot;
  },

  judgePlacement(round, seat, placement) {
    // At the slowest speeds a placement is judged by the usual one: so few generations change little.
    const oldest =
      round.forest.generation - limits.placementAgeSeconds * Math.max(round.speed, ticksPerSecond);
    if (placement.round !== round.number || placement.generation < oldest) return fail('stale');
    return checkPlacement(round, seat, placement.cells);
  },
};
