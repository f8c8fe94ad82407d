// The forests that a browser keeps for a bench. Each visit saves under an id of its own, so that no tab
// overwrites what another has made, and the earlier ones can be opened again.

/** The set-ups in it are packed as links are. */
export interface Draft {
  id: string;
  setUp: string;
  changed?: string;
  /** It is just as a link gave it, so none of it is the student's own work. */
  fromLink?: boolean;
  /** Rises at each save under this id. */
  revision?: number;
}

/** The newest come first. */
export type Drafts = Record<'forest' | 'scratch', Draft[]>;

export const draftsVersion = 2;
export const draftLimits = { own: 10, fromLinks: 3, characters: 1_000_000 };

const isDraft = (value: Partial<Draft> | null): value is Draft =>
  typeof value?.id === 'string' &&
  typeof value.setUp === 'string' &&
  (value.changed === undefined || typeof value.changed === 'string');

/** Version 1 held one set-up, one later edit and one scratch space. A damaged draft is left out. */
export function parseDrafts(value: unknown, version: number): Drafts {
  const { forest, scratch, setUp, changed }: Record<string, unknown> = Object(value);
  const valid = (list: unknown) => (Array.isArray(list) ? list.filter(isDraft) : []);
  return version === 1
    ? { forest: valid([{ id: 'v1', setUp, changed }]), scratch: valid([{ id: 'v1', setUp: scratch }]) }
    : { forest: valid(forest), scratch: valid(scratch) };
}

/** Returns what a new tab opens: the student's own latest work, rather than a link that they only looked at. */
export const latestDraft = (drafts: readonly Draft[]): Draft | undefined =>
  drafts.find(({ fromLink }) => !fromLink) ?? drafts[0];

const sizeOf = ({ setUp, changed = '' }: Draft) => setUp.length + changed.length;

/** Past the limits, the oldest go, and then the largest. Links never push out the student's latest work. */
export function withDraft(drafts: readonly Draft[], draft: Draft): Draft[] {
  const all = [draft, ...drafts.filter(({ id }) => id !== draft.id)];
  const kept = new Set([
    ...all.filter(({ fromLink }) => !fromLink).slice(0, draftLimits.own),
    ...all.filter(({ fromLink }) => fromLink).slice(0, draftLimits.fromLinks),
  ]);
  const spare = [...kept].filter((each) => each !== draft && each !== latestDraft(all));
  let characters = spare.reduce((sum, each) => sum + sizeOf(each), 0);
  for (const largest of spare.sort((a, b) => sizeOf(b) - sizeOf(a))) {
    if (characters <= draftLimits.characters) break;
    kept.delete(largest);
    characters -= sizeOf(largest);
  }
  return all.filter((each) => kept.has(each));
}

/**
 * Two tabs that save in the same instant each read the list before the other's change, so one change is lost. Its tab
 * puts it back with this. An empty list was erased on purpose.
 */
export function withLostDrafts(drafts: Drafts, own: Drafts): Drafts {
  if (drafts.forest.length + drafts.scratch.length === 0) return drafts;
  const isLost = (list: Draft[], { id, revision = 0 }: Draft) =>
    !list.some((each) => each.id === id && (each.revision ?? 0) >= revision);
  const [forest, scratch] = (['forest', 'scratch'] as const).map((place) =>
    own[place].filter((draft) => isLost(drafts[place], draft)).reduce(withDraft, drafts[place]),
  ) as [Draft[], Draft[]];
  return forest === drafts.forest && scratch === drafts.scratch ? drafts : { forest, scratch };
}
