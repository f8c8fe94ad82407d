// Students without screens, who play every kind of round passably.

import { cellsOf, moved } from '@deerwood/shared/life/cells';
import { landAt } from '@deerwood/shared/life/forest';
import { below, pick, seededRandom } from '@deerwood/shared/life/random';
import { checkPlacement } from '@deerwood/shared/rounds/live/placement';
import { endsAlive, solve } from '@deerwood/shared/rounds/predict/solution';
import { joinRoom } from './client';

const spreaders = ['.OO OO. .O.', 'OOO O.O O.O', '.O..... ...O... OO..OOO'].map(cellsOf);

/** The cells that hold a deer in a Predict question's answer. */
export function rightAnswer(question) {
  const { width } = question.grid;
  return solve(question).flatMap(({ fate }, i) =>
    endsAlive(fate) ? [[i % width, Math.floor(i / width)]] : [],
  );
}

export async function gatherCrowd(server, code, count) {
  const random = seededRandom(count);
  const clients = await Promise.all(
    Array.from({ length: count }, (_, i) => joinRoom(server, code, { realName: `Pupil ${i + 1}` })),
  );

  async function submit(client, cells) {
    const { number: round, turn } = client.session.round;
    await client.send({ type: 'enter', round, turn, cells });
    await client.send({ type: 'ready', round, turn, ready: true });
  }

  function placeAtFrontier({ session, colony }) {
    const { forest } = session.round;
    for (let tries = 0; tries < 400; tries++) {
      const [x, y] = [below(random, forest.width), below(random, forest.height)];
      const cells = moved(pick(random, spreaders), x, y);
      if (landAt(forest, x, y) === colony().id || !checkPlacement(session.round, session.you.seat, cells).ok)
        continue;
      session.place(cells);
      return;
    }
  }

  return {
    clients,
    place: () => clients.forEach(placeAtFrontier),
    design: () => Promise.all(clients.map((client) => submit(client, moved(pick(random, spreaders), 4, 6)))),
    /** Each misses the first deer and now and then another, so that none of them can tie with a perfect score. */
    answer: () =>
      Promise.all(
        clients.map((client) =>
          submit(
            client,
            rightAnswer(client.session.round.question).filter((_, i) => i > 0 && random() > 0.2),
          ),
        ),
      ),
  };
}
