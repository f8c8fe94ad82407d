// What is on a bench, and how the browser keeps it. A tab comes back to its own draft after a refresh, and a
// new tab opens the latest.
import {
  type Draft,
  type Drafts,
  draftsVersion,
  latestDraft,
  parseDrafts,
  withDraft,
  withLostDrafts,
} from '@deerwood/shared/lab/drafts';
import { packSetUp, unpackSetUp } from '@deerwood/shared/set-up/link';
import type { SetUp } from '@deerwood/shared/set-up/set-up';
import { computed } from '@preact/signals';
import { stored } from '../../browser/storage';

export interface Work {
  setUp: SetUp;
  /** The forest as it was edited at a later generation. The run goes on from there, until it is reset. */
  changed?: SetUp;
  scratch: SetUp;
}

export type Place = keyof Drafts;
export type Contents = Omit<Work, 'scratch'>;

/** The ids of the drafts that a tab has open, and the generation that it shows. */
type TabState = Partial<Record<Place, string>> & { generation?: number };

const places = ['forest', 'scratch'] as const;
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');
const parseGeneration = (value: unknown) => (Number.isInteger(value) ? (value as number) : undefined);
const contentsOf = ({ setUp, changed, scratch }: Work, place: Place): Contents =>
  place === 'forest' ? { setUp, changed } : { setUp: scratch };

/** The id under which this page writes each bench's drafts. A copy of a tab shares its storage, but not these. */
const ownIds = new Map<string, string>();

/** Returns nothing for a draft that is damaged. */
export function unpackDraft(draft: Draft | undefined): Contents | undefined {
  const [setUp, changed] = [unpackSetUp(draft?.setUp ?? ''), unpackSetUp(draft?.changed ?? '')];
  return setUp.ok ? { setUp: setUp.value, changed: changed.ok ? changed.value : undefined } : undefined;
}

export function openSavedWork(key: string, initial: Record<Place, () => SetUp>) {
  const format = { version: draftsVersion, initial: { forest: [], scratch: [] }, parse: parseDrafts };
  const drafts = stored<Drafts>({ key: `${key}.forests`, ...format });
  const savedByTab = stored<Drafts>({ key: `${key}.tab-forests`, area: 'sessionStorage', ...format });
  function restoreLostDrafts(): void {
    if (withLostDrafts(drafts.peek(), savedByTab.peek()) !== drafts.peek())
      drafts.update((latest) => withLostDrafts(latest, savedByTab.peek()));
  }
  restoreLostDrafts();
  const latestGeneration = stored({
    key: `${key}.generation`,
    version: 1,
    initial: 0,
    parse: parseGeneration,
  });
  const tab = stored<TabState>({
    key: `${key}.tab`,
    version: 1,
    area: 'sessionStorage',
    initial: {},
    parse: Object,
  });

  const draftIn = (place: Place) =>
    drafts.peek()[place].find(({ id }) => id === tab.peek()[place]) ?? latestDraft(drafts.peek()[place]);
  const [forest, scratch] = [draftIn('forest'), draftIn('scratch')];
  const open = { forest: forest?.id, scratch: scratch?.id };
  const ownGeneration =
    tab.peek().forest === open.forest ? parseGeneration(tab.peek().generation) : undefined;
  let saved: Work = {
    ...(unpackDraft(forest) ?? { setUp: initial.forest() }),
    scratch: unpackDraft(scratch)?.setUp ?? initial.scratch(),
  };
  let linked: SetUp | undefined;

  function saveDraft(place: Place, { setUp, changed }: Contents): void {
    const id = ownIds.get(`${key}.${place}`) ?? newId();
    ownIds.set(`${key}.${place}`, id);
    open[place] = id;
    const fromLink = setUp === linked && !changed;
    const revision = (savedByTab.peek()[place][0]?.revision ?? 0) + 1;
    const draft = { id, setUp: packSetUp(setUp), changed: changed && packSetUp(changed), fromLink, revision };
    savedByTab.set({ ...savedByTab.peek(), [place]: [draft] });
    drafts.update((latest) => ({ ...latest, [place]: withDraft(latest[place], draft) }));
  }

  return {
    work: saved,
    generation: ownGeneration ?? latestGeneration.peek(),
    /** The drafts other than those that this tab has open. */
    earlier: computed((): Drafts => {
      const others = (place: Place) =>
        drafts.value[place].filter(({ id }) => id !== (tab.value[place] ?? open[place]));
      return { forest: others('forest'), scratch: others('scratch') };
    }),
    save(work: Work, generation: number): void {
      for (const place of places) {
        const [now, before] = [contentsOf(work, place), contentsOf(saved, place)];
        if (now.setUp !== before.setUp || now.changed !== before.changed) saveDraft(place, now);
      }
      saved = work;
      restoreLostDrafts();
      tab.set({ ...open, generation });
      if (open.forest === latestDraft(drafts.peek().forest)?.id) latestGeneration.set(generation);
    },
    /** Leaves the open draft as it was last saved, and sends later saves to another. */
    startDraft(place: Place, fromLink?: SetUp): void {
      ownIds.delete(`${key}.${place}`);
      if (place === 'forest') linked = fromLink;
    },
  };
}
