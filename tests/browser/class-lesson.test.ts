// A class is sent to a lesson and called back: seats, answers, progress and the gradebook.
import { workOf } from '@deerwood/server/state/room-state';
import { expect } from 'vitest';
import { browserTest, button, checkScreen, screens, see, visit } from '../support/browser';
import { caller } from '../support/classes';
import { consolePage, openLobby } from '../support/room-pages';
import { startTestServer } from '../support/server';
import { checkBothThemes, draw, nextStep, press, question, write } from '../support/student';

async function openClass() {
  const server = await startTestServer();
  const host = await visit(server, '/');
  await press(host, 'Host a class');
  await host.waitForURL(/\/host/);
  const [, code] = /\/r\/(\w+)/.exec(host.url());
  async function seat(screen) {
    const page = await visit(server, `/r/${code}`, screen);
    await press(page, 'Join');
    return page;
  }
  async function savedBy(id) {
    const state = await server.stateOf(code);
    const { answers, tries } = workOf(state, state.seats[id - 1], 'four-rules') ?? {};
    return { answers, tries };
  }
  return { server, host, code, seat, savedBy };
}

async function guess(page, guesses) {
  for (const each of guesses) {
    await write(page, 'deer are there in generation 20', each);
    await press(page, 'Check');
  }
}

const atLesson = (page) => see(page.getByRole('heading', { name: 'Lesson 1: The four rules' })).toBeVisible();

browserTest(
  'answers reach the console and the gradebook by seat, and the class comes back to its seats',
  async () => {
    const { server, host, code, seat } = await openClass();
    const ada = await seat(screens.phone);
    await see(ada.getByText('You are in!')).toBeVisible();
    const loaded = await ada.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    for (const address of loaded.filter((name) => name.endsWith('.js'))) {
      const script = await fetch(server.url + new URL(address).pathname).then((response) => response.text());
      expect(script, `${address} holds a lesson or a graph`).not.toMatch(
        /Be the computer|Patterns in chaos|u-cursor/,
      );
    }

    await press(host, 'Send the class');
    await atLesson(ada);
    const ben = await seat();
    await atLesson(ben);
    await draw(question(ada, 'has a deer in generation 1'), '. . . ....O ...OOO ...OOO');
    await nextStep(ada, 'Let the computer count');
    await write(ada, 'after 5 steps', '=1+1 <b>a ring</b>');
    await draw(question(ben, 'has a deer in generation 1'), 'O');
    await see(host.getByRole('region', { name: 'Lesson 1' }).getByRole('row')).toContainText([
      'Student',
      '✓•',
      '✗',
    ]);
    await see(ada.getByText('Your teacher has your answers.')).toBeVisible();
    await nextStep(ben, 'Let the computer count');
    await see(ben.getByLabel('after 5 steps')).toHaveValue('');
    await see(ada.getByRole('banner')).toBeInViewport();
    await checkBothThemes(ada, 'class-lesson-phone');
    await checkBothThemes(host, 'class-lesson-console');
    const projector = await visit(server, `/r/${code}/watch`, screens.projector);
    await atLesson(projector);
    await checkScreen(projector, 'class-lesson-projector');

    await press(host, 'Read the answers to question 3');
    await see(button(host, 'Show on the projector')).toBeVisible();
    await checkScreen(host, 'class-lesson-answers');
    await press(host, 'Show on the projector');
    await see(projector.getByRole('figure')).toHaveText('Someone answered=1+1 <b>a ring</b>');
    await checkScreen(projector, 'class-lesson-shown');
    await press(host, 'Take it down');
    await atLesson(projector);

    await ada.reload();
    await see(ada.getByLabel('after 5 steps')).toHaveValue('=1+1 <b>a ring</b>');
    await press(host, 'Call the class back');
    for (const page of [ada, ben]) await see(page.getByText('You are in!')).toBeVisible();
    expect((await server.stateOf(code)).seats).toHaveLength(2);

    await host.goto(`/r/${code}/report`);
    await see(host.getByRole('row').getByRole('cell')).toHaveText(['1 of 4', '1', '0 of 4', '0']);
    await host.getByRole('link', { name: 'The four rules' }).click();
    await press(host, 'Read the answers to question 3');
    await see(host.getByText('=1+1 <b>a ring</b>')).toBeVisible();
    await checkScreen(host, 'class-lesson-marking');
  },
);

browserTest(
  'what is typed offline arrives later, even after a refresh and after the class is called back',
  async () => {
    const { host, seat, savedBy } = await openClass();
    const ada = await seat();
    await see(ada.getByText('You are in!')).toBeVisible();
    await host.getByRole('button', { name: /^Start/ }).click();
    await press(host, 'Pause and send the class');
    await atLesson(ada);
    await nextStep(ada, 'Let the computer count');

    await ada.context().setOffline(true);
    await write(ada, 'after 5 steps', 'Typed in a tunnel');
    await see(ada.getByText('Kept here until you are online.')).toBeVisible();
    await ada.context().setOffline(false);
    await expect.poll(() => savedBy(1)).toEqual({ answers: { 'after-5': 'Typed in a tunnel' }, tries: {} });

    await ada.context().setOffline(true);
    await write(ada, 'after 5 steps', '');
    await write(ada, 'after 10 steps', 'Last words');
    await nextStep(ada, 'Were you right?');
    await guess(ada, ['10', '11', '12 deer']);
    const address = ada.url();
    await ada.goto('about:blank');
    await press(host, 'Carry on');
    await see(host.getByRole('button', { name: 'Pause and send the class' })).toBeVisible();
    await ada.context().setOffline(false);
    await ada.goto(address);
    await see(ada.getByRole('application')).toBeVisible();
    await expect
      .poll(() => savedBy(1))
      .toEqual({
        answers: { 'after-10': 'Last words', 'deer-at-20': '12 deer' },
        tries: { 'deer-at-20': ['10', '11', '12'] },
      });
  },
);

const lesson = 'four-rules';
const goToStep = (page, number) => page.getByRole('button', { name: `Step ${number}:` }).click();

browserTest(
  'the console and the gradebook show tries, and the console keeps real names hidden until asked',
  async () => {
    const room = await openLobby({ classmates: 2, screen: screens.phone });
    const { page, host, classmates, code } = room;
    await host.send({ type: 'setRealName', seat: 1, realName: 'Ada Lovelace' });
    await host.send({ type: 'lesson', lesson });
    const answers = [
      [0, 'generation-1', 'O'],
      [0, 'generation-1', '. . . ....O ...OOO ...OOO'],
      [0, 'deer-at-20', '10'],
      [0, 'stable-count', '2-3'],
      [1, 'after-5', 'A diamond'],
      [1, 'deer-at-20', 'twelve'],
    ];
    for (const [i, id, answer] of answers)
      await classmates[i].send({ type: 'answer', lesson, question: id, answer });
    await goToStep(page, 3);
    await guess(page, ['10', 'lots']);
    await see(page.getByText('This did not count as a try.')).toBeVisible();
    await guess(page, ['11', '١٢']);
    await see(page.getByText('Right! That took 3 tries.')).toBeVisible();
    await checkScreen(page, 'class-tries-phone');

    const teacher = await consolePage(room);
    const progress = teacher.getByRole('region', { name: 'Lesson 1' });
    await see(progress.getByRole('img', { name: 'Question 6' })).toHaveText(['✓3', '✗', '✓']);
    await see(progress.getByRole('img', { name: 'Question 6: right after 3 tries' })).toBeVisible();
    await see(progress.getByRole('list', { name: 'Commonest mistakes' })).toHaveText(
      'Question 6: 2 students first gave this answer:10',
    );
    await see(progress).not.toContainText('Ada Lovelace');
    await teacher.getByLabel('Show real names').check();
    await see(progress).toContainText('Ada Lovelace');
    await checkScreen(teacher, 'class-tries-console');

    await host.send({ type: 'removeSeat', seat: 2 });
    await teacher.goto(`/r/${code}/report`);
    await teacher.getByRole('link', { name: 'Ada Lovelace' }).click();
    await teacher.getByText('Answers to The four rules').click();
    await see(teacher.getByRole('figure', { name: 'First answer' })).toHaveText('First answer10');
    await checkScreen(teacher, 'class-tries-student');
  },
);

browserTest('a page whose answer is refused keeps it, and says so', async () => {
  const { server, page, host, state } = await openLobby({ screen: screens.phone });
  await host.send({ type: 'lesson', lesson });
  await caller(server, host.token)('PATCH', `/classes/${state.classId}/assignments/lesson-${lesson}`, {
    released: true,
  });
  await goToStep(page, 2);
  await write(page, 'after 5 steps', 'One too many');
  await see(page.getByRole('banner').getByRole('alert')).toContainText('This work has been given back');
  await checkScreen(page, 'class-refused-phone');
  await page.reload();
  await see(page.getByLabel('after 5 steps')).toHaveValue('One too many');
});
