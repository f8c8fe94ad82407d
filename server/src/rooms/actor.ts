// Who is asking: the host, the holder of a seat, both or neither.
import { type RoomState, type Seat, seatWithToken } from './state';

/** Someone is known by their token alone. A spectator has none. */
export interface Actor {
  tokenHash: string | null;
}

export const isHost = (state: RoomState, { tokenHash }: Actor): boolean => tokenHash === state.hostKeyHash;

export const seatOf = (state: RoomState, { tokenHash }: Actor): Seat | undefined =>
  tokenHash === null ? undefined : seatWithToken(state, tokenHash);
