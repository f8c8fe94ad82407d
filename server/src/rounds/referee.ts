// The server's half of a kind of round: all that needs a secret or a choice. Its public half is a reducer in shared.

import type { PackedCells } from '@deerwood/shared/game/packed-cells';
import type { Cell } from '@deerwood/shared/life/cells';
import type { Random } from '@deerwood/shared/life/random';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { OwnForest } from '@deerwood/shared/protocol/requests';
import type { Settings } from '@deerwood/shared/protocol/settings';
import type { Result } from '@deerwood/shared/result';
import type { BotLevel } from '@deerwood/shared/rounds/bot-levels';
import type { RoundEvent, RoundSetup, SetupOf } from '@deerwood/shared/rounds/events';
import type { RoundKind } from '@deerwood/shared/rounds/kinds';
import type { RoundOf } from '@deerwood/shared/rounds/round';
import type { Placement } from '@deerwood/shared/sync/outbox';
import type { Bot, BotTools } from '../bots/bots';

interface Choices {
  settings: Settings;
  ownForest: OwnForest | null;
  /** From the host's list of rounds. Each kind gives it its own meaning. */
  seconds: number;
}

/** The grid on which a sealed entry is drawn, and how many cells it may have. */
export interface EntryForm {
  width: number;
  height: number;
  budget: number;
}

export interface Referee<Kind extends RoundKind> {
  setUp: (start: Pick<RoundSetup, 'number' | 'seed' | 'lineUp'>, choices: Choices) => SetupOf<Kind>;
  /** Whether a latecomer can join now. */
  admits: (round: RoundOf<Kind>) => boolean;
  /** Where a latecomer who founds a colony begins, in a kind of round that gives them a home. */
  lateHome?: (round: RoundOf<Kind>) => Cell | undefined;
  /** Null if bots sit this kind of round out. */
  createBot: ((level: BotLevel, tools: BotTools) => Bot<RoundOf<Kind>>) | null;
  /** Only for a kind of round in which deer are placed in the open. Returns the cells that gain a deer. */
  judgePlacement?: (
    round: RoundOf<Kind>,
    seat: number,
    placement: Placement,
  ) => Result<PackedCells, ServerRefusal>;
  /** Undefined while no entries are taken. */
  entryForm?: (round: RoundOf<Kind>, seat: number) => EntryForm | undefined;
  /** Asked on every tick on which the countdown stands at 0. Entries are by seat. */
  whenTimeIsUp?: (round: RoundOf<Kind>, entries: Record<number, PackedCells>, random: Random) => RoundEvent[];
}
