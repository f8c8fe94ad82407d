// Each lesson, done from start to finish as a student would. Numbers are read off the bench, then checked.
import { expect } from 'vitest';
import { browserTest, checkScreen, screens, see, visit } from '../support/browser';
import { startTestServer } from '../support/server';
import {
  answerRightly,
  checkBothThemes,
  draw,
  expectVerdict,
  jumpTo,
  nextStep,
  press,
  question,
  write,
} from '../support/student';

async function open(title, screen) {
  const page = await visit(await startTestServer(), '/lab/lessons', screen);
  await page.getByRole('link', { name: new RegExp(`^\\d. ${title}`) }).click();
  await see(page.getByRole('heading', { level: 1 })).toContainText(title);
  return page;
}

const expectFinished = (page) => see(page.getByText('You have answered every question')).toBeVisible();

browserTest('lesson 1, on a phone: two generations by hand, a guess, and stable shapes', async () => {
  const page = await open('The four rules', screens.phone);
  const first = question(page, 'has a deer in generation 1');
  await draw(first, '. .O . ....O ...OOO ...OOO');
  await expectVerdict(first, 'row 2, column 2 has 0 neighbours, so its deer dies of loneliness');
  await checkBothThemes(page, 'lesson-1-phone');
  await draw(first, '. .O');
  await expectVerdict(first, 'Right! That took 2 tries.');
  await draw(question(page, 'mark generation 2'), '. . . ...OOO . ...O.O ....O');
  await expectVerdict(question(page, 'mark generation 2'), 'Right!');

  await nextStep(page, 'Let the computer count');
  await see(page.getByRole('navigation', { name: 'The Lab' })).toBeInViewport();
  await press(page, 'Forest');
  await see(page.getByRole('button', { name: 'Run', exact: true })).toBeInViewport();
  await write(page, 'after 5 steps', `A diamond of ${await jumpTo(page, 5)} deer`);
  await write(page, 'after 10 steps', `A cross of ${await jumpTo(page, 10)} deer`);
  await draw(question(page, 'Make a guess'), '....O ....O ....O');
  await press(page, 'Forest');
  await checkScreen(page, 'lesson-1-phone-forest');

  await page.reload();
  await see(page.getByLabel('after 5 steps')).toHaveValue('A diamond of 8 deer');
  await see(question(page, 'Make a guess').getByRole('button', { pressed: true })).toHaveCount(3);

  await nextStep(page, 'Were you right?');
  await see(page.getByRole('figure', { name: 'Your earlier answer' }).getByRole('img')).toHaveAccessibleName(
    /3 deer/,
  );
  await write(page, 'deer are there in generation 20', 'a dozen or 13');
  await expectVerdict(page, 'Type one whole number');
  await answerRightly(page, 'deer are there in generation 20', await jumpTo(page, 20));
  await write(page, 'generation 1,000', 'The same, because it repeats');

  await nextStep(page, 'Shapes that stay');
  await see(page.getByText('You still have 2 questions')).toBeVisible();
  await answerRightly(page, 'How many of the six', 3);
  await write(page, 'Which ones are they', 'Nobody is born and nobody dies');
  await expectFinished(page);

  await page.getByRole('link', { name: 'Print my answers' }).click();
  await see(page.getByRole('article')).toContainText('A cross of 12 deer');
  await page.getByRole('link', { name: 'Lessons', exact: true }).click();
  await see(page.getByText('9 of 9 answered')).toBeVisible();
});

browserTest(
  'lesson 2: shapes are drawn by keyboard, and the first answer comes back at the end',
  async () => {
    const page = await open('Patterns in chaos');
    await press(page, 'Run');
    await page.getByLabel('Is this chaos?').pressSequentially('No idea: big 0 mess');
    await nextStep(page, 'Go shape hunting');
    await jumpTo(page, 200);
    await press(page, 'Shapes');
    await see(page.getByRole('button', { name: /Toad/ })).toBeVisible();
    await question(page, 'stands still').getByRole('button').first().focus();
    for (const key of ['Space', 'ArrowRight', 'Space', 'ArrowDown', 'Enter', 'ArrowLeft', 'Space'])
      await page.keyboard.press(key);
    await see(question(page, 'stands still').getByRole('button', { pressed: true })).toHaveCount(4);
    await draw(question(page, 'keeps changing'), 'OOO');
    await write(page, 'What do you call', 'Huddle and windmill');
    await checkBothThemes(page, 'lesson-2');

    await nextStep(page, 'Round and round');
    await answerRightly(page, 'big star', 3);
    await answerRightly(page, 'the stick', 15);
    await write(page, 'last for ever', 'All of them, if left alone');

    await nextStep(page, 'Just one deer');
    await press(page, 'Step');
    await write(page, 'can one deer make', 'A lot');
    await see(page.getByRole('figure', { name: 'Your earlier answer' })).toContainText('No idea: big 0 mess');
    await write(page, 'first question again', 'Yes, but with rules');
    await expectFinished(page);
    await checkScreen(page, 'lesson-2-chaos');

    await press(page, 'Clear my answers');
    await press(page.getByRole('dialog'), 'Clear my answers');
    await see(page.getByRole('heading', { name: 'A wild forest' })).toBeVisible();
    await see(page.getByLabel('Is this chaos?')).toHaveValue('');
    await see(page.getByRole('button', { name: 'Generation 0', exact: true })).toBeVisible();
  },
);

browserTest('lesson 3: the bench and the experiment show what the key says', async () => {
  const page = await open('Density and edges');
  const thin = await jumpTo(page, 2000);
  await press(page, 'New');
  await page.getByRole('slider', { name: 'Density' }).fill('30');
  await press(page, 'Fill the forest');
  const middling = await jumpTo(page, 2000);
  await write(page, 'patterns that you see', `${thin} and ${middling}`);
  await write(page, 'never died', 'Hardly any');

  await nextStep(page, 'Hundreds of forests');
  await press(page, 'Run the experiment');
  await see(page.getByRole('button', { name: 'Save as CSV' })).toBeVisible({ timeout: 120_000 });
  const [alive, changing] = await page
    .getByRole('row', { name: /^Torus \d/ })
    .getByRole('cell')
    .allTextContents();
  await write(page, 'lowest density that lasts', `${alive} and ${changing}`);
  await checkScreen(page, 'lesson-3-density');

  await nextStep(page, 'A world with no edge');
  await jumpTo(page, 100);
  const banner = await page.getByText(/has repeated every/).textContent();
  await answerRightly(page, 'get back to where', /every (\d+)/.exec(banner)[1]);
  await nextStep(page, 'The shore');
  expect(await jumpTo(page, 50)).toBe('4');
  await write(page, 'happens to the glider', 'It becomes a block');
  await nextStep(page, 'Island or torus?');
  await page.getByRole('radio', { name: 'Torus or island' }).check();
  await write(page, 'differences begin', 'At the edges');
  await expectFinished(page);

  await page.goto('/lab/lessons/density-and-edges/key');
  const key = page.getByRole('article');
  await see(key).toContainText(`torus: still alive from ${alive}, still changing from ${changing}`, {
    timeout: 120_000,
  });
  await see(key).toContainText(
    new RegExp(
      `5% settles at generation \\d+ with ${thin} deer, 30% settles at generation \\d+ with ${middling} deer`,
    ),
  );
});

browserTest('lesson 4: a rule is changed, and the forest can be set up again', async () => {
  const page = await open('Change the rules', screens.projector);
  const usual = await jumpTo(page, 100);
  await answerRightly(page, 'How many deer', usual);
  await write(page, 'What do you expect', 'A few more deer');
  await nextStep(page, 'Test it');
  await answerRightly(page, 'How many deer', await jumpTo(page, 100));
  await see(question(page, 'What happened?')).toContainText('A few more deer');
  await write(page, 'What happened?', 'A maze');

  await nextStep(page, 'Your own rule');
  await press(page, 'Rules');
  await page.getByLabel('Written short').fill('B36/S23');
  await page.keyboard.press('Enter');
  await write(page, 'What is your rule', 'Born with 6 too: more deer');
  expect(await jumpTo(page, 100)).not.toBe(usual);
  await write(page, 'What really happened', 'Fewer!');
  await checkScreen(page, 'lesson-4-projector');

  await nextStep(page, 'Seeing what is going on');
  await press(page, 'Set this forest up again');
  expect(await jumpTo(page, 100)).toBe(usual);
  await write(page, 'easier to read', 'Age');
  await write(page, 'scientists use', 'Illnesses');
  await expectFinished(page);
});

browserTest('lesson 5, on a phone: a crash, a model, a fire and random numbers', async () => {
  const page = await open('Life and nature', screens.phone);
  expect(await jumpTo(page, 60)).toBe('8');
  await write(page, 'left after each crash', 'Two blocks');
  await write(page, 'real things', 'Like chemicals');
  await nextStep(page, 'Make a model');
  await write(page, 'What did you model', 'Mould');
  await nextStep(page, 'Forest fire');
  await press(page, 'Try every chance');
  await see(page.getByText(/From a chance of 5\d%/)).toBeVisible();
  await write(page, 'share that burns', 'It jumps');
  await write(page, 'fire like Life', 'Neighbours');

  await nextStep(page, 'Where chance comes from');
  await page.getByLabel('First seed').fill('4');
  await press(page, 'Next number');
  await press(page, 'Next number');
  const kept = await page
    .getByText(/^Keep \d+/)
    .first()
    .textContent();
  await answerRightly(page, 'Start from the seed 4', /\d+/.exec(kept)[0]);
  await write(page, 'random numbers for', 'For what we cannot know');
  await expectFinished(page);
  await checkScreen(page, 'lesson-5-phone');
});

browserTest('a worksheet has grids and no answers, and a key has the engine’s', async () => {
  const page = await visit(await startTestServer(), '/lab/lessons');
  await see(page.getByRole('heading', { name: 'Puzzles' })).toBeVisible();
  await see(page.locator('a[href$="/key"]')).toHaveCount(0);
  await checkBothThemes(page, 'lessons');
  await page.getByRole('link', { name: 'Worksheet: The four rules' }).click();
  await see(page.getByRole('img', { name: /: 0 deer$/ })).toHaveCount(3);
  await checkBothThemes(page, 'worksheet');
  expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);

  await page.goto('/lab/lessons/four-rules/key');
  await see(page.getByRole('button', { name: 'Print' })).toBeEnabled();
  await see(page.getByRole('img', { name: 'Generation 20: 12 deer' })).toBeVisible();
  await checkBothThemes(page, 'key');
  await page.setViewportSize(screens.phone.viewport);
  await checkScreen(page, 'key-phone');
  await page.goto('/lab/lessons/constructor');
  await see(page.getByRole('heading', { level: 1 })).toContainText('There is no such lesson');
});

browserTest(
  'two tabs share one student’s answers, and the next student on the device has their own',
  async () => {
    const page = await open('Change the rules');
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await write(page, 'What do you expect', 'From the first tab');
    await write(tab, 'How many deer', '7');
    await see(page.getByLabel('How many deer')).toHaveValue('7');
    await tab.close();

    await page.goto('/lab/lessons');
    await see(page.getByText('2 of 8 answered')).toBeVisible();
    await press(page, 'Someone else');
    await press(page, 'I am new on this device');
    await see(page.getByText('2 of 8 answered')).toBeHidden();
    await page.getByRole('link', { name: '4. Change the rules' }).click();
    await see(page.getByLabel('What do you expect')).toHaveValue('');
  },
);
