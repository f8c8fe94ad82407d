// Asks the server for a round's replay file.
import { request } from './api';
import { roomKey } from './room-keys';

const patienceMs = 60_000;

/** Returns the file, and this browser's seat. Its key also keeps strangers from using up its share of replays. */
export const fetchReplay = (code: string, round: string | number) =>
  request(`/rooms/${code}/replays/${encodeURIComponent(round)}`, {
    key: roomKey(code, 'player').peek() || roomKey(code, 'host').peek(),
    patienceMs,
    read: async (response) => ({
      file: new Uint8Array(await response.arrayBuffer()),
      seat: Number(response.headers.get('Deerwood-Seat')) || null,
    }),
  });
