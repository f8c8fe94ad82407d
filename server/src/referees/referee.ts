// The server's half of a kind of round: all that needs a secret or a choice. Its public half is a reducer in shared.
import type { RoundEvent, RoundSetup } from '@deerwood/shared/game/events';
import type { PackedCells } from '@deerwood/shared/game/packed-cells';
import type { Accuracy } from '@deerwood/shared/game/predict/predict-round';
import type { Random } from '@deerwood/shared/life/random';
import type { Refusal } from '@deerwood/shared/protocol/refusals';
import type { OwnForest } from '@deerwood/shared/protocol/requests';
import type { Settings } from '@deerwood/shared/protocol/settings';
import type { Result } from '@deerwood/shared/result';
import type { Placement } from '@deerwood/shared/sync/outbox';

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

export interface Referee<Round> {
  botsPlay: boolean;
  setUp(start: Pick<RoundSetup, 'number' | 'seed' | 'lineUp'>, choices: Choices): RoundSetup;
  /** Whether a latecomer can join now. */
  admits(round: Round): boolean;
  /** Only for a kind of round in which deer are placed in the open. Post: the cells that gain a deer. */
  judgePlacement?(round: Round, seat: number, placement: Placement): Result<PackedCells, Refusal>;
  /** Undefined while no entries are taken. */
  entryForm?(round: Round, seat: number): EntryForm | undefined;
  /** Asked on every tick on which the countdown stands at 0. Entries are by seat. */
  whenTimeIsUp?(round: Round, entries: Record<number, PackedCells>, random: Random): RoundEvent[];
  /** By seat, for the host's report. */
  accuracy?(round: Round): Record<number, Accuracy>;
}
