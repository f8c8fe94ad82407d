// A room as its reader sees it, with generated names in their language.
import { isGeneratedName, shownName } from '@deerwood/shared/game/names';
import type { RoomView, SeatView } from '@deerwood/shared/protocol/views';

export interface ShownSeat extends SeatView {
  /** The name as the server knows it. */
  nameId: string;
}

export interface ShownRoom extends RoomView {
  seats: ShownSeat[];
}

/** Where one player has several names, their seat's number is the part that everyone sees alike. */
export const nameInRoom = ({ mixedLanguages }: RoomView, seat: number, name: string): string =>
  mixedLanguages && isGeneratedName(name) ? `${shownName(name)} ${seat}` : shownName(name);

export const shownRoom = (room: RoomView): ShownRoom => ({
  ...room,
  seats: room.seats.map((seat) => ({
    ...seat,
    nameId: seat.name,
    name: nameInRoom(room, seat.id, seat.name),
  })),
});
