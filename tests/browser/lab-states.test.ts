// What the Lab shows while it waits, when it has nothing yet, and when something fails.
import { labLink } from '@deerwood/shared/set-up/link';
import { expect } from 'vitest';
import {
  browserTest,
  button,
  checkScreen,
  codeOf,
  expectNotice,
  screens,
  see,
  visit,
} from '../support/browser';
import { openBench, setUpFrom } from '../support/lab-bench';
import { startTestServer } from '../support/server';
import { jumpTo, nextStep, press, write } from '../support/student';

const blinker = setUpFrom('..... ..... .OOO. ..... .....');

async function shows(page, words, name) {
  await see(page.getByText(words)).toBeVisible();
  await checkScreen(page, `lab-${name}`);
}

/** Holds up the next request for a script. Returns a function that makes that request fail. */
async function holdUp(page, script) {
  const held = [];
  await page.route(`**/${script}-*.js`, (route) => void held.push(route), { times: 1 });
  return async () => {
    await expect.poll(() => held.length).toBe(1);
    await held[0].abort();
  };
}

browserTest('an empty forest says what to do, and has not died out', async () => {
  const { page, atGeneration } = await openBench(setUpFrom('.... .... ....'), screens.phone);
  await press(page, 'Run');
  await expectNotice(page, 'There are no deer to run.');
  await shows(page, 'The forest is empty.', 'empty-forest');
  await press(page, 'Graph');
  await shows(page, 'Press Run or Step', 'empty-graph');
  await press(page, 'Shapes');
  await shows(page, 'There are no deer to count.', 'empty-census');
  await press(page, 'Step');
  await atGeneration(1);
  await see(page.getByText('died out')).toBeHidden();
});

browserTest('the run and the census say that they wait and that they failed, and can try again', async () => {
  const { page, says } = await openBench(blinker, screens.phone);
  const failRun = await holdUp(page, 'run.worker');
  await press(page, 'Run');
  await shows(page, 'Getting the forest ready', 'run-waiting');
  await failRun();
  await expectNotice(page, 'The forest could not be worked out.');
  await press(page, 'Run');
  await says('The forest has repeated every 2 generations');
  await press(page, 'Pause');

  const failCensus = await holdUp(page, 'census.worker');
  await press(page, 'Shapes');
  await shows(page, 'Counting…', 'census-waiting');
  await failCensus();
  await shows(page, 'could not do this work', 'census-failed');
  await press(page, 'Try again');
  await see(page.getByRole('button', { name: /^Blinker/ })).toBeVisible();
});

browserTest('a bad file is refused within sight, and a bad link or number with its reason', async () => {
  const { page } = await openBench(undefined, screens.phone);
  await press(page, 'New');
  await page.getByRole('radio', { name: 'File' }).check();
  const file = { name: 'deer.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.7') };
  await page.locator('[type=file]').setInputFiles(file);
  await see(page.getByRole('alert')).toBeInViewport({ ratio: 0.99 });
  await shows(page, 'This is an image or a PDF.', 'bad-file');
  await page.getByTitle('Jump to a generation').click();
  await press(page, 'Jump');
  await shows(page, 'Type a whole number', 'bad-generation');
  await page.keyboard.press('Escape');
  await page.goto('/lab#v1.3');
  await shows(page, 'This link is damaged.', 'bad-link');
});

browserTest('in a browser that names no valid language, the bench works without its graphs', async () => {
  const page = await visit(await startTestServer(), 'about:blank', screens.phone);
  await page.addInitScript(() => Object.defineProperty(navigator, 'language', { value: 'C' }));
  await page.goto(labLink(blinker));
  await press(page, 'Step');
  await press(page, 'Graph');
  await see(page.getByText('The graph did not load.')).toHaveCount(2);
  await shows(page, '3 HAVE = 3 HAD + 0 CHANGE', 'graph-failed');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the numbers (CSV)')]);
  expect(file.suggestedFilename()).toMatch(/\.csv$/);
});

browserTest('experiments and keys say what is to come, that they wait and that they failed', async () => {
  const page = await visit(await startTestServer(), '/lab/experiments/density', screens.phone);
  await shows(page, 'No forests have been grown with these settings yet.', 'density-empty');
  const failDensity = await holdUp(page, 'job.worker');
  await press(page, 'Run the experiment');
  await shows(page, 'Growing the first forests', 'density-waiting');
  await failDensity();
  await shows(page, 'could not do this work', 'density-failed');

  const failKey = await holdUp(page, 'key.worker');
  await page.goto('/lab/lessons/four-rules/key');
  await shows(page, 'Working out the answers: 0 of 9', 'key-waiting');
  await failKey();
  await shows(page, 'could not do this work', 'key-failed');
  await see(button(page, 'Print')).toBeDisabled();
  await press(page, 'Try again');
  await see(button(page, 'Print')).toBeEnabled();
});

browserTest('every page suits a finger before anything has been done on it', async () => {
  const page = await visit(await startTestServer(), '/lab/lessons', screens.phone);
  await shows(page, 'Six short lessons.', 'lessons');
  for (const [path, words] of [
    ['lessons/four-rules/worksheet', 'do the lesson with a pencil'],
    ['experiments', 'Ask a question'],
    ['experiments/chaos', '1 cell differs.'],
    ['experiments/fire', 'No fires have been counted yet.'],
    ['experiments/random-numbers', 'The recipe'],
  ]) {
    await page.goto(`/lab/${path}`);
    await shows(page, words, path.replaceAll('/', '-'));
  }
});

browserTest('an unknown lesson or experiment leads back to its list', async () => {
  const page = await visit(await startTestServer(), '/lab/lessons/six/key', screens.phone);
  await shows(page, 'There is no such lesson', 'unknown-lesson');
  for (const [path, list] of [['experiments', 'experiments']]) {
    await page.goto(`/lab/${path}/six`);
    await see(page.getByRole('link', { name: `All ${list}` })).toHaveAttribute('href', `/lab/${list}`);
  }
});

browserTest('a student is warned for as long as storage is full, and when it is blocked', async () => {
  const page = await visit(await startTestServer(), '/lab/lessons/four-rules', screens.phone);
  const warning = page.getByText('This browser cannot save just now.');
  await nextStep(page, 'Let the computer count');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('ballast', (localStorage.getItem('ballast') ?? '') + 'x'.repeat(size));
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await jumpTo(page, 5);
  await shows(page, 'This browser cannot save just now.', 'storage-full');
  await write(page, 'after 5 steps', 'A ring');
  await page.getByRole('link', { name: 'Lessons' }).first().click();
  await page.goBack();
  await see(button(page, 'Generation 5')).toBeVisible();

  // The bench's work is saved too, although only an answer changes.
  await page.evaluate(() => localStorage.removeItem('ballast'));
  await write(page, 'after 5 steps', 'A big ring');
  await see(warning).toBeHidden();
  await page.reload();
  await see(button(page, 'Generation 5')).toBeVisible();

  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  await page.goto(labLink(blinker));
  await shows(page, 'This browser cannot save just now.', 'storage-blocked');
});

browserTest(
  'a class lesson with nobody in it, one that will not load, and a gradebook with no answers',
  async () => {
    const server = await startTestServer();
    const host = await visit(server, '/');
    await press(host, 'Host a class');
    await press(host, 'Send the class');
    await shows(host, 'The lesson opens for each student who does.', 'class-empty');

    const student = await visit(server, `/r/${codeOf(host)}`, screens.phone);
    const failLesson = await holdUp(student, 'class-lesson');
    await press(student, 'Join');
    await shows(student, 'Opening the lesson', 'class-waiting');
    await failLesson();
    await shows(student, 'did not load', 'class-failed');
    await press(student, 'Try again');
    await see(student.getByRole('heading', { name: 'Lesson 1' })).toBeVisible();

    await host.goto(`/r/${codeOf(host)}/report`);
    await shows(host, 'Marks and game points appear here', 'report-empty');
    expect(await host.getByRole('button', { name: 'Download CSV' }).count()).toBe(0);
  },
);
