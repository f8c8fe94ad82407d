// The referee of each kind of round.
import type { RoundKind } from '@deerwood/shared/rounds/kinds';
import type { BotMaker } from '../bots/bots';
import { blueprintReferee } from './blueprint/referee';
import { liveReferee } from './live/referee';
import { predictReferee } from './predict/referee';
import type { Referee } from './referee';

const referees: { [Kind in RoundKind]: Referee<Kind> } = {
  live: liveReferee,
  blueprint: blueprintReferee,
  predict: predictReferee,
};

/** Takes a round or a planned round. Use the referee on that round only. */
export const refereeOf = <Kind extends RoundKind>({ kind }: { kind: Kind }): Referee<Kind> => referees[kind];

export const makeBot: BotMaker = (round, { bot }, tools) =>
  bot ? refereeOf(round).createBot?.(bot, tools) : undefined;
