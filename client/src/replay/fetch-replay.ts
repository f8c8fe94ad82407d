// Asks the server for a round's replay file.
import { request } from '../sync/api';

const patienceMs = 60_000;

/** Returns the file, and the seat whose token was sent. */
export const fetchReplay = (code: string, round: string | number, token?: string) =>
  request(`/rooms/${code}/replays/${encodeURIComponent(round)}`, {
    key: token,
    patienceMs,
    read: async (response) => ({
      file: new Uint8Array(await response.arrayBuffer()),
      seat: Number(response.headers.get('Deerwood-Seat')) || null,
    }),
  });
