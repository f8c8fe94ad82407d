// A teacher's first weeks with two classes, on a laptop, phones and paper.

import { cellsOf } from '@deerwood/shared/life/cells';
import { labLink } from '@deerwood/shared/set-up/link';
import { centredSetUp } from '@deerwood/shared/set-up/set-up';
import { expect } from 'vitest';
import {
  browserTest,
  button,
  checkScreen,
  codeOf,
  expectNotice,
  screens,
  screenshot,
  see,
  visit,
} from '../support/browser';
import { makeClass, playRound } from '../support/classes';
import { joinRoom, openRoom } from '../support/client';
import { consolePage } from '../support/room-pages';
import { startTestServer } from '../support/server';
import { downloaded, draw, press, question, write } from '../support/student';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const dialog = (page) => page.getByRole('dialog');

async function confirm(page, name) {
  await press(page, name);
  await press(dialog(page), name);
}

async function printed(page, name) {
  await page.emulateMedia({ media: 'print' });
  await see(page.getByRole('button')).toHaveCount(0);
  await screenshot(page, `${name}-printed`);
  await page.emulateMedia({ media: 'screen' });
}

async function teacherOn(server, key, screen = screens.chromebook) {
  const page = await visit(server, '/classes', screen);
  await page.getByLabel('Your key').fill(key);
  await press(page, 'Open my classes');
  await see(heading(page, 'Your Deerwood key')).toBeVisible();
  return page;
}

async function signIn(server, card, device = 'No, it is only mine') {
  const page = await visit(server, `/work#card=${card}`, screens.phone);
  await press(page, device);
  await see(button(page, 'Sign out')).toBeVisible();
  return page;
}

browserTest('a class that was hosted in one press is kept, and meets again by card and by code', async () => {
  const server = await startTestServer();
  const teacher = await visit(server, '/');
  await press(teacher, 'Host a class');
  await teacher.getByRole('switch', { name: 'Ask for real names' }).click();
  await expect.poll(async () => (await server.stateOf(codeOf(teacher))).settings.askRealNames).toBe(true);
  for (const realName of ['Ada Lovelace', 'Ben Okri']) await joinRoom(server, codeOf(teacher), { realName });
  await press(teacher, 'Keep this class');
  await teacher.getByLabel('Name of the class').fill('Year 8 <b>');
  await press(teacher, 'Keep it');
  await teacher.getByText('Show my key').click();
  await checkScreen(teacher, 'term-kept');
  const [key] = /(\w{4} ){5}\w{4}/.exec(await downloaded(teacher, button(teacher, 'Save as a file')));

  const laptop = await teacherOn(server, key.toLowerCase());
  await link(laptop, 'Year 8 <b>').click();
  await press(laptop, 'Add students');
  const file =
    'Year 8 marks;;\r\nSurname;Forename;ID\r\nLovelace;Ada;007\r\nOkri;Ben;008\r\nMüller;Zoë;009\r\nMüller;Zoë;010\r\n';
  await laptop
    .locator('input[type=file]')
    .setInputFiles({ name: '8.csv', mimeType: 'text/csv', buffer: Buffer.from(`\ufeff${file}`, 'utf16le') });
  await see(dialog(laptop).getByRole('listitem')).toHaveText([
    'Ada Lovelace in the class already',
    'Ben Okri in the class already',
    'Zoë Müller 009',
    'Zoë Müller 010',
  ]);
  await checkScreen(laptop, 'term-roster-dialog');
  await press(laptop, 'Save 4 students');
  await press(laptop, 'Print 4 cards');
  await see(laptop.getByRole('img', { name: 'QR code' })).toHaveCount(4);
  await checkScreen(laptop, 'term-cards');
  await printed(laptop, 'term-cards');
  const [card] = /\w{4} \w{4} \w{3}/.exec(
    await laptop
      .getByText(/^\w{4} \w{4} \w{3}$/)
      .first()
      .innerText(),
  );
  await press(laptop, 'Done');
  await checkScreen(laptop, 'term-roster');
  await press(laptop, 'Start another period');
  await see(laptop.getByText('4 students are absent')).toBeVisible();

  const ada = await visit(server, '/', screens.phone);
  await ada.getByLabel('Got a code?').fill(card);
  await press(ada, 'Join');
  await see(heading(ada, 'Hello, Ada Lovelace')).toBeVisible();
  await checkScreen(ada, 'term-sign-in');
  await press(ada, 'Yes, it is shared');
  await link(ada, 'Join today’s room').click();
  await press(ada, 'Join');
  await see(ada.getByText('You are in!')).toBeVisible();
  await joinRoom(server, codeOf(laptop), { realName: 'ben' });
  await see(button(laptop, 'Who is this?')).toBeVisible();
  await see(laptop.getByText('Ben Okri')).toBeHidden();
  await laptop.getByLabel('Show real names').check();
  await checkScreen(laptop, 'term-console');
  await press(laptop, 'This is Ben Okri');
  await see(laptop.getByText('2 students are absent')).toBeVisible();

  await ada.goto('/work');
  await confirm(ada, 'Sign out');
  await see(heading(ada, 'Sign in with your card')).toBeVisible();
  const left = await ada.evaluate(() => [...Object.entries(localStorage), ...Object.entries(sessionStorage)]);
  expect(left.map(([name]) => name).sort()).toEqual([
    'deerwood.arrivingCard',
    'deerwood.owners',
    'deerwood.theme',
  ]);
  expect(JSON.stringify(left)).not.toMatch(new RegExp(`${card.replaceAll(' ', '')}|name`));

  await teacher.goto('/classes');
  await confirm(teacher, 'Replace my key');
  await expectNotice(teacher, 'This is your new key');
  await see(teacher.getByText(/^(\w{4} ){5}\w{4}$/)).not.toHaveText(key);
  await checkScreen(teacher, 'term-classes');
  await printed(teacher, 'term-key');
  await laptop.goto('/classes');
  await see(laptop.getByText('The key on this device no longer works')).toBeVisible();
});

browserTest(
  'a teacher’s own questions go to two classes, are done offline, marked by keyboard and given back',
  async () => {
    const server = await startTestServer();
    const names = ['Ada Lovelace', 'Ben Okri', '=1+1', 'Maximiliana Featherstonehaugh'];
    const { key, students, startPeriod, id } = await makeClass(server, { names, timeZone: 'UTC' });
    const second = await makeClass(server, { key });
    const teacher = await teacherOn(server, key);
    await link(teacher, 'Write questions').click();
    await teacher.getByLabel('Title').fill('Week 2');
    const add = async (kind, number, prompt) => {
      await press(teacher, kind);
      const panel = teacher.getByRole('region', { name: `Question ${number}` });
      await panel.getByRole('textbox', { name: 'Question', exact: true }).fill(prompt);
      return panel;
    };
    await add('Words', 1, 'Why does a block stay?');
    await add('A number', 2, 'How many deer has a glider?');
    await press(teacher, 'Save the set');
    await see(teacher.getByText('Give the right answer')).toBeVisible();
    await teacher.getByLabel('The right answer').fill('1 000 000 000');
    await see(teacher.getByText('Give the right answer')).toBeVisible();
    await teacher.getByLabel('The right answer').fill('٥');
    const choice = await add('A choice', 3, 'Which one moves?');
    for (const [i, words] of ['A block', 'A glider'].entries())
      await choice.getByRole('textbox', { name: `Choice ${i + 1}` }).fill(words);
    await choice.getByLabel('Choice 2 is right').check();
    await add('Draw the next generation', 4, 'What comes next?');
    await teacher
      .getByLabel('Or paste a link from the Lab')
      .fill(
        `https://school.example${labLink(centredSetUp({ width: 60, height: 40, edges: 'torus' }, cellsOf('OO. O.. ..O')))}`,
      );
    await see(teacher.getByText(/This one has \d+ versions/)).toBeVisible();
    await teacher.reload();
    await teacher.getByText('A different forest').scrollIntoViewIfNeeded();
    await checkScreen(teacher, 'term-editor');
    await press(teacher, 'Save the set');
    await see(link(teacher, 'Week 2')).toBeVisible();

    for (const classId of [second.id, id]) {
      await teacher.goto(`/classes/${classId}/work`);
      await press(teacher, 'Assign work');
      await teacher.getByRole('radio', { name: 'My questions' }).click();
      await teacher.getByLabel('Due').fill('2020-01-06T09:00');
      await press(teacher, 'Assign it');
      await see(link(teacher, 'Week 2')).toBeVisible();
    }
    await press(teacher, 'Assign work');
    await teacher.getByRole('radio', { name: 'Puzzles' }).click();
    await dialog(teacher).getByRole('checkbox').first().check();
    await checkScreen(teacher, 'term-assign');
    await press(teacher, 'Assign it');
    await press(teacher, 'Assign work');
    await press(teacher, 'Assign it');
    await see(link(teacher, 'The four rules')).toBeVisible();

    const ada = await signIn(server, students[0].card);
    await checkScreen(ada, 'term-my-work');
    await link(ada, 'Week 2').click();
    await write(ada, 'Why does a block stay?', 'Each has three friends');
    await ada.context().setOffline(true);
    await write(ada, 'How many deer', 'five');
    await ada.getByLabel('A block', { exact: true }).check();
    await draw(question(ada, 'What comes next?'), 'O');
    await press(ada, 'Hand in');
    await expectNotice(ada, 'It is not handed in yet');
    await checkScreen(ada, 'term-homework');
    await ada.goto('about:blank');
    await ada.context().setOffline(false);
    await ada.goto('/work');
    await see(ada.getByText('4 of 4 answered')).toBeVisible();

    const other = await signIn(server, students[0].card);
    await link(other, 'Week 2').click();
    await see(other.getByLabel('How many deer')).toHaveValue('five');
    await press(other, 'Hand in');
    await see(heading(other, 'Handed in')).toBeVisible();
    await other.getByRole('link', { name: /^Puzzle/ }).click();
    await link(other, 'Solve it').click();
    await see(heading(other, 'Three’s company')).toBeVisible();
    await link(other, 'Back to the list').click();
    await link(other, 'My work').click();
    await link(other, 'The four rules').click();
    await draw(question(other, 'has a deer in generation 1'), '. . . ....O ...OOO ...OOO');
    await press(question(other, 'has a deer in generation 1'), 'Check');
    await see(other.getByText('Your teacher has your answers.')).toBeVisible();
    await see(other.getByText('Right!')).toBeVisible();
    await checkScreen(other, 'term-lesson');

    const work = (await students[1].call('GET', '/work')).assignments[0].id;
    const { questions } = await students[1].call('GET', `/work/${work}`);
    for (const [i, answer] of ['Because', '4', '0'].entries())
      await students[1].answer(work, questions[i].id, answer);
    await link(teacher, 'Week 2').click();
    await see(teacher.getByText('Question 3: 2 students first gave this answer')).toBeVisible();
    await press(teacher, 'Read the answers to question 1');
    await teacher.keyboard.type('cSay neighbours');
    for (const key of ['Enter', '1', '5']) await teacher.keyboard.press(key);
    await see(teacher.getByRole('button', { pressed: true })).toHaveText(['1', '0.5']);
    await checkScreen(teacher, 'term-marking');
    for (let turns = 0; turns < 3; turns++) await teacher.keyboard.press('ArrowRight');
    await see(heading(teacher, 'Question 4 of 4')).toBeVisible();
    await teacher.keyboard.press('5');
    await see(teacher.getByRole('button', { pressed: true })).toHaveText(['0.5']);
    await checkScreen(teacher, 'term-marking-forest');
    await confirm(teacher, 'Give it back');
    await see(button(teacher, 'Open it again')).toBeVisible();

    await ada.goto(`/work/${work}`);
    await see(ada.getByText('Your marks: 2.5 of 4')).toBeVisible();
    await see(ada.getByText('Say neighbours')).toBeVisible();
    await checkScreen(ada, 'term-given-back');

    const { code, host } = await startPeriod();
    for (const { card } of students.slice(0, 3)) await joinRoom(server, code, { seatCode: card });
    await playRound(host);
    await teacher.goto(`/classes/${id}/gradebook`);
    await see(
      teacher.getByRole('region', { name: 'Marks' }).getByRole('row', { name: 'Ben Okri' }).getByRole('cell'),
    ).toHaveText(['0.5 of 4', '0.5late', '–', '–']);
    await checkScreen(teacher, 'term-gradebook');
    await printed(teacher, 'term-gradebook');
    expect((await downloaded(teacher, button(teacher, 'Download CSV'))).split('\r\n').slice(1, 4)).toEqual([
      expect.stringMatching(/^"Ada Lovelace","2.5",,1,\d+$/),
      expect.stringMatching(/^"Ben Okri","0.5",,,\d+$/),
      expect.stringMatching(/^"'=1\+1",,,,\d+$/),
    ]);

    const phone = await teacherOn(server, key, screens.phone);
    await checkScreen(phone, 'term-classes-phone');
    for (const [path, words] of [
      ['', 'Add students'],
      ['/gradebook', 'Download CSV'],
      [`/work/${work}`, 'Open it again'],
      [`/students/${students[0].id}`, 'Export all their data'],
    ]) {
      await phone.goto(`/classes/${id}${path}`);
      await see(button(phone, words)).toBeVisible();
      await checkScreen(phone, `term-phone-${words.split(' ')[0]}`);
    }
    expect(await downloaded(phone, button(phone, 'Export all their data'))).toContain(
      'Each has three friends',
    );
    await confirm(phone, 'Erase this student');
    await see(phone.getByRole('list', { name: 'Roster' }).getByRole('listitem')).toHaveCount(3);
    await ada.goto('/work');
    await see(ada.getByText('That card does not work')).toBeVisible();
  },
);

browserTest(
  'on a shared device, answers typed offline in a room wait for their own student, and go from home',
  async () => {
    const server = await startTestServer();
    const {
      students: [ada, ben],
      startPeriod,
    } = await makeClass(server);
    const { code, host } = await startPeriod();
    await startPeriod();
    const page = await signIn(server, ada.card, 'Yes, it is shared');
    await page.goto(`/r/${code}`);
    await press(page, 'Join');
    await host.send({ type: 'lesson', lesson: 'four-rules' });
    await page.getByRole('button', { name: 'Step 2:' }).click();
    await page.context().setOffline(true);
    await write(page, 'after 5 steps', 'Before the bell');
    await page.goto('about:blank');
    await page.context().setOffline(false);
    await page.context().route('**/answers', (route) => route.abort());

    await page.goto(`/work#card=${ben.card}`);
    await see(heading(page, 'Ben Okri')).toBeVisible();
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('player.');
    await page.goto(`/work#card=${ada.card}`);
    await see(heading(page, 'Ada Lovelace')).toBeVisible();
    await press(page, 'Sign out');
    await see(page.getByText('If you sign out now, they are lost.')).toBeVisible();
    await page.context().unrouteAll();
    await expect
      .poll(async () => (await ada.call('GET', '/work/lesson-four-rules')).work.answers)
      .toEqual({ 'after-5': 'Before the bell' });
  },
);

browserTest('a class is kept before it is given work, which would otherwise go with its room', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'class' });
  const teacher = await consolePage({ server, code, host });
  await see(button(teacher, 'Start')).toBeVisible();
  await teacher.goto(`/r/${code}/report`);
  await link(teacher, 'Work').click();
  await press(teacher, 'Assign work');
  await teacher.getByLabel('Name of the class').fill('Year 9');
  await press(teacher, 'Keep it');
  await press(teacher, 'Done');
  await press(teacher, 'Assign it');
  await see(link(teacher, 'The four rules')).toBeVisible();
  await host.send({ type: 'deleteRoom' });
  await teacher.reload();
  await see(heading(teacher, 'Year 9')).toBeVisible();
  await see(link(teacher, 'The four rules')).toBeVisible();
});

browserTest('a gradebook that was left open downloads and shows the round that has ended since', async () => {
  const server = await startTestServer();
  const { key, id, students, assign, startPeriod } = await makeClass(server);
  await assign();
  const teacher = await teacherOn(server, key);
  await teacher.goto(`/classes/${id}/gradebook`);
  const gamePoints = async () =>
    (await downloaded(teacher, button(teacher, 'Download CSV'))).split('\r\n')[1].split(',').at(-1);
  expect(await gamePoints()).toBe('');
  const { code, host } = await startPeriod();
  await joinRoom(server, code, { seatCode: students[0].card });
  await playRound(host);
  expect(await gamePoints()).toBe('0');
  await see(teacher.getByRole('region', { name: 'How the game went' })).toBeVisible();
});
