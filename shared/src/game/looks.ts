// A colony's look: its colour, the texture of its ground, and its emblem. Each is stored as a number.
import { palette } from './palette';

export interface Look {
  /** A place in the palette. */
  colour: number;
  texture: number;
  /** A shape on a plate, as `emblemFor` numbers them. */
  emblem: number;
}

export const textureCount = 8;
/** Anyone may be given these shapes. Those after them are earned. */
export const commonShapeCount = 17;
const shapeCount = 25;
/** A shape stands alone, or is cut out of one of three plates, so that 68 colonies all differ. */
export const plateCount = 4;

/** How many there are of each part. */
export const lookChoices: Look = {
  colour: palette.length,
  texture: textureCount,
  emblem: shapeCount * plateCount,
};

export const isLook = (value: unknown): value is Look =>
  Object.entries(lookChoices).every(([part, count]) => {
    const choice = Object(value)[part];
    return Number.isInteger(choice) && choice >= 0 && choice < count;
  });

export const emblemFor = (shape: number, plate = 0): number => shape * plateCount + plate;
export const shapeOfEmblem = (emblem: number): number => Math.floor(emblem / plateCount) % shapeCount;
export const plateOfEmblem = (emblem: number): number => emblem % plateCount;

/** The common shapes alone come first, then each on every plate in turn. */
export const nthEmblem = (n: number): number =>
  emblemFor(n % commonShapeCount, Math.floor(n / commonShapeCount) % plateCount);

/** A colony in a Lab link or an early replay has only a colour. The rest then follows from its id, from 1. */
export function lookOf({
  id,
  colour,
  texture,
  emblem,
}: Partial<Look> & { id: number; colour: number }): Look {
  return {
    colour: colour % palette.length,
    texture: (texture ?? id - 1) % textureCount,
    emblem: emblem ?? nthEmblem(id - 1),
  };
}

/** Fox, fish, acorn, moon, hare, mountain, leaf and star, in the order of the teams' names. */
const teamShapes = [6, 11, 8, 1, 14, 7, 4, 3];

export const teamLook = (team: number): Look => ({
  colour: team,
  texture: team,
  emblem: emblemFor(teamShapes[team]!),
});

/** A team's members all wear its look. */
export const lookWorn = ({ team, look }: { team: number | null; look: Look }): Look =>
  team === null ? look : teamLook(team);
