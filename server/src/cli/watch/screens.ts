// What `deerwood watch` shows, as lines of plain text for a terminal of a given size.

import { compactCensus } from '@deerwood/shared/analysis/census';
import { describeSettled } from '@deerwood/shared/analysis/settling';
import { isAlive } from '@deerwood/shared/life/forest';
import { countsIn, isConway, type Rule } from '@deerwood/shared/life/rule';
import { finish } from '@deerwood/shared/work';
import { censusTable, text as runText } from '../forest/text';
import type { Simulation } from './simulation';
import { text } from './text';

export interface Screen {
  columns: number;
  rows: number;
}

export interface Menu {
  choices: readonly { name: string; description: string; rule: Rule }[];
  chosen: number;
  /** Why the chosen one could not start. */
  problem?: string;
}

/** A character is about twice as tall as it is wide, so each shows two cells, one above the other. */
const halves = [' ', '▀', '▄', '█'];
const sortsInSummary = 10;

/** Returns how many cells fit inside the frame, under one line and over two. */
export const viewSize = ({ columns, rows }: Screen) => ({
  width: Math.max(3, columns - 2),
  height: Math.max(4, 2 * (rows - 5)),
});

/** Returns the lines, moved right together. */
function centred(lines: readonly string[], { columns }: Screen): string[] {
  const widest = Math.max(...lines.map((line) => line.length));
  return lines.map((line) => ' '.repeat(Math.max(0, (columns - widest) >> 1)) + line);
}

const blankLines = (count: number) => Array<string>(Math.max(0, count)).fill('');

export function menuScreen({ choices, chosen, problem }: Menu, screen: Screen): string[] {
  const { rule, description } = choices[chosen]!;
  const alone = (line: string) => centred([line], screen)[0]!;
  const rules = isConway(rule) ? text.rules : text.otherRule(countsIn(rule.birth), countsIn(rule.survival));
  const sentence = new RegExp(`\\S.{0,${Math.max(20, screen.columns - 6)}}(?=\\s|$)`, 'g');
  const [first = '', second = ''] = (problem ?? description).match(sentence) ?? [];
  const foot = ['', alone(first), alone(second), alone(text.menuKeys)];
  const head = [alone(text.title), alone(text.subtitle), '', ...centred(rules, screen), ''];
  // In a short terminal the choices matter more than the rules.
  head.length = Math.min(head.length, Math.max(1, screen.rows - foot.length - 3));

  const shown = Math.max(1, Math.min(12, screen.rows - head.length - foot.length));
  const top = Math.max(0, Math.min(chosen - (shown >> 1), choices.length - shown));
  const names = choices.map(({ name }, index) => `${index === chosen ? '▶' : ' '} ${name.slice(0, 30)}`);
  const lines = [...head, ...centred(names, screen).slice(top, top + shown), ...foot];
  return [...blankLines((screen.rows - lines.length) >> 1), ...lines];
}

export function forestScreen(simulation: Simulation, screen: Screen): string[] {
  const { forest, centre } = simulation;
  const view = viewSize(screen);
  const [width, height] = [Math.min(view.width, forest.width), Math.min(view.height, forest.height)];
  const left = Math.max(0, Math.min(centre[0] - (width >> 1), forest.width - width));
  const top = Math.max(0, Math.min(centre[1] - (height >> 1), forest.height - height));
  const picture = [`┌${'─'.repeat(width)}┐`];
  for (let y = top; y < top + height; y += 2) {
    let row = '';
    for (let x = left; x < left + width; x++) {
      const below = y + 1 < top + height && isAlive(forest, x, y + 1);
      row += halves[Number(isAlive(forest, x, y)) + 2 * Number(below)];
    }
    picture.push(`│${row}│`);
  }
  picture.push(`└${'─'.repeat(width)}┘`);

  const pace = simulation.paused ? text.paused : text.speed(simulation.speed);
  const spare = screen.rows - 3 - picture.length;
  return [
    ` ${runText.state(forest)}, ${pace}`,
    ...blankLines(spare >> 1),
    ...centred(picture, screen),
    ...blankLines(spare - (spare >> 1)),
    ...centred([newsOf(simulation)[0] ?? `${simulation.name} (${runText.setting(forest)})`], screen),
    ...centred([text.forestKeys.length > screen.columns ? text.fewForestKeys : text.forestKeys], screen),
  ];
}

const newsOf = ({ settled, reachedEdgeAt }: Simulation): string[] => [
  ...(settled ? [describeSettled(settled)] : []),
  ...(reachedEdgeAt === undefined ? [] : [text.reachedEdge(reachedEdgeAt)]),
];

export function closingSummary(simulation: Simulation): string[] {
  const { name, steps, deer, forest } = simulation;
  const census = finish(compactCensus(forest));
  return [
    text.summary(name, steps),
    text.counts(deer.first, deer.most, deer.now),
    ...newsOf(simulation),
    ...censusTable(census.slice(0, sortsInSummary)),
    ...(census.length > sortsInSummary ? [text.moreSorts(census.length - sortsInSummary)] : []),
  ];
}
