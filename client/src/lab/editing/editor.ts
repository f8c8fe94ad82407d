// The set-up, the scratch space and every way of changing them. Each change can be undone.

import { remember, revisit, type UndoHistory } from '@deerwood/shared/lab/undo-history';
import type { Forest } from '@deerwood/shared/life/forest';
import { forestOf, type SetUp, setUpOf } from '@deerwood/shared/set-up/set-up';
import { batch, computed, signal } from '@preact/signals';
import type { Playback } from '../playback/playback';
import { bytesOf, type Work } from './saved-work';

export type Place = 'forest' | 'scratch';

interface State {
  work: Work;
  place: Place;
  generation: number;
}

export const startOf = (work: Work): SetUp => work.changed ?? work.setUp;

export type Editor = ReturnType<typeof createEditor>;

export function createEditor(first: Work, playback: Playback) {
  const work = signal(first);
  const place = signal<Place>('forest');
  const history = signal<UndoHistory<State>>({ past: [], future: [] });
  const scratch = computed(() => work.value.scratch);
  const rule = computed(() => work.value.setUp.rule);
  const scratchForest = computed(() => forestOf({ ...scratch.value, rule: rule.value }));
  /** The forest on the board. A stroke draws straight into it, and is committed when it ends. */
  const forest = computed(() =>
    place.value === 'scratch' ? scratchForest.value : playback.shown.value.forest,
  );
  const stateNow = (): State => ({
    work: work.peek(),
    place: place.peek(),
    generation: playback.generation.peek(),
  });

  function enter(next: Work, at: Place): void {
    batch(() => {
      if (startOf(next) !== playback.shown.peek().start) playback.begin(startOf(next));
      work.value = next;
      place.value = at;
    });
  }

  function change(parts: Partial<Work>, at = place.peek()): void {
    history.value = remember(history.peek(), stateNow(), (state) => bytesOf(state.work));
    enter({ ...work.peek(), ...parts }, at);
  }

  function travel(towards: 'past' | 'future'): void {
    const found = revisit(history.peek(), stateNow(), towards);
    if (!found) return;
    history.value = found.history;
    enter(found.state.work, found.state.place);
    if (found.state.generation === playback.generation.peek()) playback.pause();
    else playback.goTo(found.state.generation);
  }

  /** Post: an edited forest as a set-up, with the colours and the random fill that it had. */
  function snapshot(edited: Forest): SetUp {
    const { colonies, fill, generation } = startOf(work.peek());
    const setUp = setUpOf(edited, colonies);
    return fill && edited.generation === generation ? { ...setUp, fill } : setUp;
  }

  const moment = () => snapshot(playback.shown.peek().forest);

  function load(setUp: SetUp): void {
    // Loading the set-up that is there already starts it again too.
    const again = setUp === playback.shown.peek().start;
    change({ setUp, changed: undefined }, 'forest');
    if (again) playback.begin(setUp);
  }

  return {
    work: computed(() => work.value),
    place: computed(() => place.value),
    forest,
    canUndo: computed(() => history.value.past.length > 0),
    canRedo: computed(() => history.value.future.length > 0),
    undo: () => travel('past'),
    redo: () => travel('future'),
    /** Replaces the set-up, and shows it. */
    load,
    /** Post: the generation on show, as a set-up. */
    moment,
    visit(at: Place): void {
      if (at === 'scratch') playback.pause();
      place.value = at;
    },
    /** Pre: it is the forest on the board, edited. Post: past the set-up's generation, the set-up is untouched. */
    commit(edited: Forest): void {
      if (place.peek() === 'scratch') change({ scratch: setUpOf(edited) });
      else if (edited.generation === work.peek().setUp.generation) load(snapshot(edited));
      else change({ changed: snapshot(edited) });
    },
    /** Changes the set-up and the generation on show alike. A run carries on. */
    adjust(settings: Partial<Pick<SetUp, 'rule' | 'edges'>>): void {
      const { setUp } = work.peek();
      const running = playback.motion.peek().kind === 'running';
      const later = playback.generation.peek() > setUp.generation;
      batch(() => {
        change({
          setUp: { ...setUp, ...settings },
          changed: later ? { ...moment(), ...settings } : undefined,
        });
        if (running) playback.run();
      });
    },
    reset(): void {
      if (work.peek().changed) load(work.peek().setUp);
      else playback.goTo(work.peek().setUp.generation);
    },
  };
}
