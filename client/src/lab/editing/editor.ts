// The set-up, the scratch space and every way of changing them. Each change can be undone.
import { pushUndo, stepHistory, type UndoHistory } from '@deerwood/shared/lab/undo-history';
import { type Forest, population } from '@deerwood/shared/life/forest';
import { formatRule } from '@deerwood/shared/life/rule';
import { forestOf, resized, type SetUp, type Size, setUpOf } from '@deerwood/shared/set-up/set-up';
import { batch, computed, signal } from '@preact/signals';
import type { Playback } from '../playback/playback';
import type { Place, Work } from './saved-work';

interface State {
  work: Work;
  place: Place;
  generation: number;
}

type Settings = Pick<SetUp, 'rule' | 'edges' | 'width' | 'height'>;

export const startOf = (work: Work): SetUp => work.changed ?? work.setUp;

const bytesOf = ({ work }: State): number =>
  Object.values(work).reduce(
    (sum, part?: SetUp) => sum + (part?.deer.byteLength ?? 0) + (part?.land?.length ?? 0),
    0,
  );
const sameSize = (one: Size, other: Size) => one.width === other.width && one.height === other.height;
const sameSettings = (one: Settings, other: Settings) =>
  sameSize(one, other) && one.edges === other.edges && formatRule(one.rule) === formatRule(other.rule);
const lostDeer = (before: SetUp, after: SetUp) =>
  !after.fill && population(forestOf(after)) < population(forestOf(before));

function withSettings(setUp: SetUp, settings: Settings): SetUp {
  const next = { ...setUp, rule: settings.rule, edges: settings.edges };
  return sameSize(setUp, settings) ? next : resized(next, settings);
}

export type Editor = ReturnType<typeof createEditor>;

export function createEditor(first: Work, playback: Playback) {
  const work = signal(first);
  const place = signal<Place>('forest');
  const history = signal<UndoHistory<State>>({ past: [], future: [] });
  const inScratch = computed(() => place.value === 'scratch');
  const scratch = computed(() => ({ ...work.value.scratch, rule: work.value.setUp.rule }));
  const scratchForest = computed(() => forestOf(scratch.value));
  /** The forest on the board. A stroke draws straight into it, and is committed when it ends. */
  const forest = computed(() => (inScratch.value ? scratchForest.value : playback.shown.value.forest));
  /** Changes of settings in a row all start from the state before the first, so taking one back loses nothing. */
  let adjusting: { before: State; shown: SetUp; after: State } | undefined;

  const stateNow = (): State => ({
    work: work.peek(),
    place: place.peek(),
    generation: playback.generation.peek(),
  });

  function show(next: Work, at: Place): void {
    batch(() => {
      if (startOf(next) !== playback.shown.peek().start) playback.open(startOf(next));
      work.value = next;
      place.value = at;
    });
  }

  function change(parts: Partial<Work>, at = place.peek()): void {
    history.value = pushUndo(history.peek(), stateNow(), bytesOf);
    show({ ...work.peek(), ...parts }, at);
  }

  function step(towards: 'past' | 'future'): void {
    const found = stepHistory(history.peek(), stateNow(), towards);
    if (!found) return;
    history.value = found.history;
    show(found.state.work, found.state.place);
    playback.goTo(found.state.generation);
  }

  /** Returns an edited forest as a set-up, with the colours and the random fill that it had. */
  function capture(edited: Forest): SetUp {
    const { colonies, fill, generation } = startOf(work.peek());
    const setUp = setUpOf(edited, colonies);
    return fill && edited.generation === generation ? { ...setUp, fill } : setUp;
  }

  const shownAsSetUp = () => capture(playback.shown.peek().forest);

  function load(setUp: SetUp, changed?: SetUp): void {
    batch(() => {
      history.value = pushUndo(history.peek(), stateNow(), bytesOf);
      playback.restart(changed ?? setUp);
      show({ ...work.peek(), setUp, changed }, 'forest');
    });
  }

  function replace(setUp: SetUp): void {
    if (!inScratch.peek()) load(setUp);
    else change({ scratch: { ...setUp, edges: 'island', generation: 0 } });
  }

  /** Changes the set-up and the generation on show alike. Returns whether any deer did not fit. */
  function adjust(changes: Partial<Settings>): boolean {
    const now = stateNow();
    const settings = { ...now.work.setUp, ...changes };
    const last = adjusting;
    const inARow = last?.after.work === now.work && last.after.generation === now.generation;
    const { before, shown } = inARow ? last : { before: now, shown: shownAsSetUp() };
    if (sameSettings(before.work.setUp, settings)) {
      change(before.work);
      playback.goTo(before.generation);
      return false;
    }
    const resizes = !sameSize(shown, settings);
    // At another size a run starts again, unless it holds edits that the set-up lacks.
    const goesOn = before.generation > before.work.setUp.generation && (!resizes || before.work.changed);
    const setUp = withSettings(before.work.setUp, settings);
    const changed = goesOn ? withSettings(shown, settings) : undefined;
    const running = playback.motion.peek().kind === 'running';
    batch(() => {
      change({ setUp, changed });
      if (running && !resizes) playback.run();
    });
    adjusting = { before, shown, after: stateNow() };
    return resizes && (changed ? lostDeer(shown, changed) : lostDeer(before.work.setUp, setUp));
  }

  return {
    work: computed(() => work.value),
    place: computed(() => place.value),
    inScratch,
    /** These three are of what is on screen: the forest, or else the scratch space. */
    forest,
    setUp: computed(() => (inScratch.value ? scratch.value : work.value.setUp)),
    population: computed(() =>
      inScratch.value ? population(scratchForest.value) : playback.shown.value.snapshot.stats.deer,
    ),
    canUndo: computed(() => history.value.past.length > 0),
    canRedo: computed(() => history.value.future.length > 0),
    undo: () => step('past'),
    redo: () => step('future'),
    /** Replaces the forest's set-up, and shows the forest. */
    load,
    /** Replaces what is on screen. */
    replace,
    shownAsSetUp,
    adjust,
    /** Resizes what is on screen. Returns whether any deer did not fit. */
    resize(size: Partial<Size>): boolean {
      if (!inScratch.peek()) return adjust(size);
      const before = scratch.peek();
      replace(resized(before, { ...before, ...size }));
      return lostDeer(before, scratch.peek());
    },
    visit(at: Place): void {
      if (at === 'scratch') playback.pause();
      place.value = at;
    },
    /** Takes the forest on the board, edited. Past the set-up's generation, the set-up stays as it is. */
    commit(edited: Forest): void {
      if (inScratch.peek()) change({ scratch: setUpOf(edited) });
      else if (edited.generation === work.peek().setUp.generation) load(capture(edited));
      else change({ changed: capture(edited) });
    },
    /** Starts a new run from the set-up, with an empty graph. */
    reset(): void {
      const { setUp, changed } = work.peek();
      if (changed) load(setUp);
      else playback.restart(setUp);
    },
  };
}
