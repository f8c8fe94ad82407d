// Sends a room's messages to its sockets. A busy server spends most of its time here.
import type { Duplex } from 'node:stream';
import type { ServerMessage } from '@deerwood/shared/protocol/messages';
import type { Server, Socket } from 'socket.io';
import type { Peers } from '../rooms/peers';

/** Post: the websocket frame (RFC 6455) of socket.io's packet for an event: 4 is a message, and 2 an event. */
function frameOf(message: ServerMessage): Buffer {
  const text = `42${JSON.stringify(message)}`;
  const length = Buffer.byteLength(text);
  const headerBytes = length < 126 ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(headerBytes + length);
  frame[0] = 0x81; // Text, in one piece.
  frame[1] = length < 126 ? length : length < 2 ** 16 ? 126 : 127;
  if (headerBytes === 4) frame.writeUInt16BE(length, 2);
  if (headerBytes === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, headerBytes);
  return frame;
}

/** What we read of engine.io and ws, though they do not promise it. Without it, socket.io does all the sending. */
interface Innards {
  writeBuffer?: unknown[];
  transport: { socket?: { readyState: number; _socket?: Duplex } };
}

const open = 1;

/** Post: the stream under an open websocket, unless socket.io has packets waiting that a write would overtake. */
export function idleStreamOf(socket: Socket): Duplex | undefined {
  const { writeBuffer, transport } = socket.conn as unknown as Innards;
  const websocket = transport.socket;
  return writeBuffer?.length === 0 && websocket?.readyState === open ? websocket._socket : undefined;
}

export function createPeers(io: Server): Peers {
  const { sockets } = io.sockets;
  return {
    send(ids, message) {
      const frame = frameOf(message);
      const others: string[] = [];
      for (const id of ids) {
        const socket = sockets.get(id);
        const stream = socket && idleStreamOf(socket);
        if (stream) stream.write(frame);
        else others.push(id);
      }
      // To socket.io, an empty list means everyone.
      if (others.length > 0) io.to(others).emit(message[0], message[1]);
    },
    close: (id) => void sockets.get(id)?.disconnect(true),
  };
}
