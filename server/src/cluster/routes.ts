// Which server a request belongs to.
import { unescape as unescapeText } from 'node:querystring';
import { parseCode } from '@deerwood/shared/protocol/room-code';
import { LRUCache } from 'lru-cache';
import type { Member } from './leases';

/** `nowhere` means that the room has no owner just now, or that the database cannot say who it is. */
export type Route = Member | 'here' | 'nowhere';

export interface OwnerLookup {
  findOwner(code: string): Promise<Member | 'unknownRoom' | 'nobody'>;
  /** As last read from the database, and in the same order on every server. */
  members(): Member[];
}

const cachedRoutes = 50_000;

function parseTarget(url: string): { code: string | undefined; socket: boolean; session: string } {
  const [pathname = ''] = url.split('?');
  const searchParams = new URLSearchParams(url.slice(pathname.length));
  const socket = pathname.startsWith('/socket.io/');
  const typed = socket ? searchParams.get('room') : /^\/api\/rooms\/([^/]+)/i.exec(pathname)?.[1];
  const session = (socket && searchParams.get('sid')?.slice(0, 32)) || '';
  return { code: parseCode(unescapeText(typed ?? '')), socket, session };
}

export function createRoutes(lookup: OwnerLookup): (url: string) => Promise<Route> {
  const known = new LRUCache<string, Member>({ max: cachedRoutes });
  const isMember = ({ id }: Member) => lookup.members().some((member) => member.id === id);

  return async (url) => {
    const { code, socket, session } = parseTarget(url);
    // A polling socket takes several requests to be told that its code is wrong, and all must reach one server.
    const withoutRoom = (socket && lookup.members()[0]) || 'here';
    if (!code) return withoutRoom;

    // A socket's session never moves, so only its first request here asks the database.
    const pinned = session ? known.get(code + session) : undefined;
    if (pinned && isMember(pinned)) return pinned;

    // While the database is away no room can move, so its last owner is still right.
    const owner = await lookup.findOwner(code).catch(() => known.get(code) ?? ('nobody' as const));
    if (owner === 'unknownRoom') return withoutRoom;
    if (owner === 'nobody') return 'nowhere';
    known.set(code, owner);
    known.set(code + session, owner);
    return owner;
  };
}
