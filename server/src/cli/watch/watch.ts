// `deerwood watch`: joins the keys and the clock to the menu and the forest.
import { CommandError } from '../command';
import type { ForestFlags } from '../forest/flags';
import { readInput } from '../forest/input';
import { listChoices } from './menu';
import { closingSummary, forestScreen, type Menu, menuScreen, viewSize } from './screens';
import {
  changeSpeed,
  followDeer,
  lookAround,
  type Simulation,
  startSimulation,
  stepSimulation,
} from './simulation';
import { openTerminal } from './terminal';
import { text } from './text';

const cellsPerLook = 8;
const arrows: Record<string, [dx: number, dy: number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

export async function watch(file: string | undefined, flags: ForestFlags): Promise<void> {
  if (!process.stdout.isTTY) throw new CommandError(text.needsTerminal);
  const choices = listChoices(await readInput(file, flags), flags);
  const menu: Menu = { choices, chosen: 0 };
  /** The forest last watched. It outlives a return to the menu, for the summary. */
  let simulation: Simulation | undefined;
  let inMenu = true;
  let timer: NodeJS.Timeout | undefined;
  const terminal = openTerminal({ key, resize: draw, stop });
  draw();

  function draw() {
    const screen = terminal.screen();
    if (inMenu || !simulation) return terminal.draw(menuScreen(menu, screen));
    const { width, height } = viewSize(screen);
    followDeer(simulation, width, height);
    terminal.draw(forestScreen(simulation, screen));
    timer ??= simulation.paused ? undefined : setTimeout(tick, 1000 / simulation.speed, simulation);
  }

  function tick(watched: Simulation) {
    timer = undefined;
    if (!inMenu && !watched.paused) stepSimulation(watched);
    if (watched.steps === flags.generations) watched.paused = true;
    draw();
  }

  function key(name: string) {
    if (name === 'q' || name === 'escape') return stop(0);
    if (inMenu || !simulation) menuKey(name);
    else forestKey(simulation, name);
    draw();
  }

  function menuKey(name: string) {
    menu.problem = undefined;
    menu.chosen = (menu.chosen + (arrows[name]?.[1] ?? 0) + choices.length) % choices.length;
    if (name !== 'return' && name !== 'enter' && name !== 'space') return;
    const choice = choices[menu.chosen]!;
    try {
      simulation = startSimulation(choice.name, choice.setUp(terminal.screen()));
      simulation.paused = flags.generations === 0;
      inMenu = false;
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      menu.problem = error.message;
    }
  }

  function forestKey(watched: Simulation, name: string) {
    const arrow = arrows[name];
    if (arrow) lookAround(watched, arrow[0] * cellsPerLook, arrow[1] * cellsPerLook);
    if (name === 'space' || name === 'p') watched.paused = !watched.paused;
    if (name === '+' || name === '=') changeSpeed(watched, 1);
    if (name === '-') changeSpeed(watched, -1);
    if (name === 'm') inMenu = true;
    if (name === 'n') {
      watched.paused = true;
      stepSimulation(watched);
    }
  }

  function stop(status: number) {
    clearTimeout(timer);
    terminal.close();
    if (simulation) console.log(closingSummary(simulation).join('\n'));
    process.exitCode = status;
  }
}
