// What is sent to open a room, to take a seat, and to connect.
import * as z from 'zod/mini';
import { lookChoices } from '../game/looks';
import { smallestSide } from '../life/grid';
import { limits } from '../limits';
import { botLevels } from '../rounds/bot-levels';
import { packedCellsSchema } from '../rounds/schema-parts';
import { whole } from '../whole';
import { nameSchema } from './intents';
import { settingsSchema } from './settings';

const token = z.string().check(z.regex(/^[\w-]{22,64}$/));

/** A page makes the id of whatever it adds to a class, so that a request sent twice adds one. */
export const idSchema = z.string().check(z.regex(/^(?!__proto__$|constructor$)[\w-]{6,64}$/));

export const timeZoneSchema = z.string().check(
  z.maxLength(64),
  z.refine((timeZone) => {
    try {
      return !!new Intl.DateTimeFormat('en', { timeZone });
    } catch {
      return false;
    }
  }),
);

/** A wish. The seat gets the nearest look that is free. */
const look = z.object({
  colour: whole(0, lookChoices.colour - 1),
  texture: whole(0, lookChoices.texture - 1),
  emblem: whole(0, lookChoices.emblem - 1),
});

const ownForest = z.object({
  width: whole(smallestSide, limits.forestSide),
  height: whole(smallestSide, limits.forestSide),
  cells: packedCellsSchema.check(z.maxLength(limits.startingForestDeer)),
});

export const openRequestSchema = z.object({
  /** `now` is a friends' room with three bots that starts by itself. */
  mode: z.enum(['now', 'friends', 'class']),
  /** Of a `now` room's bots. Without it they are the gentlest. */
  level: z.optional(z.enum(botLevels)),
  name: z.optional(nameSchema),
  look: z.optional(look),
  settings: z.optional(z.partial(settingsSchema)),
  ownForest: z.optional(ownForest),
  /** Makes a `class` room a new period of this class. Otherwise it gets a new class. */
  classId: z.optional(idSchema),
  /** Of a new class. */
  timeZone: z.optional(timeZoneSchema),
  /** For a server that lets only some people open rooms. */
  password: z.optional(z.string().check(z.maxLength(1000))),
});

export const joinRequestSchema = z.object({
  name: z.optional(nameSchema),
  look: z.optional(look),
  realName: z.optional(nameSchema),
  /** A page makes its own token, so that a request sent twice over bad wifi takes one seat. */
  token: z.optional(token),
  /** A card. It gives its student's seat back, or seats them as themselves. */
  seatCode: z.optional(z.string().check(z.maxLength(40))),
});

/** The `auth` of a socket's handshake. */
export const credentialsSchema = z.object({
  role: z.enum(['player', 'host', 'spectator']),
  token: z.optional(token),
  /** The `rulesVersion` of a client that keeps a replica. */
  rules: z.optional(z.int()),
  /** The language that a page is in, such as `es`. */
  language: z.optional(z.string().check(z.regex(/^[a-z]{2,3}$/))),
});

export type OwnForest = z.infer<typeof ownForest>;
export type OpenRequest = z.infer<typeof openRequestSchema>;
export type JoinRequest = z.infer<typeof joinRequestSchema>;
export type Credentials = z.infer<typeof credentialsSchema>;
