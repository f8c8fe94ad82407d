// The final test: assigned, printed, sat on a phone, marked and given back.
import { keyOf, questionsOf } from '@deerwood/shared/activities/activity';
import { activityOf } from '@deerwood/shared/classes/assignments';
import { expect } from 'vitest';
import { browserTest, button, checkScreen, screens, screenshot, see, visit } from '../support/browser';
import { makeClass } from '../support/classes';
import { startTestServer } from '../support/server';
import { draw, press, question, write } from '../support/student';

const link = (page, name) => page.getByRole('link', { name, exact: true });

browserTest('a student sits the final test, and learns nothing until it is given back', async () => {
  const server = await startTestServer();
  const { id, key, students, inClass } = await makeClass(server);
  const teacher = await visit(server, `/classes/${id}/work`);
  await teacher.getByLabel('Your key').fill(key);
  await press(teacher, 'Open my classes');
  await press(teacher, 'Assign work');
  await teacher.getByRole('radio', { name: 'Final test' }).click();
  await checkScreen(teacher, 'test-assign');
  await press(teacher, 'Assign it');
  await link(teacher, 'Final test').click();
  await link(teacher, 'On paper').click();
  await see(teacher.getByRole('article')).toHaveCount(1);
  await see(teacher.getByText('The key', { exact: true })).toHaveCount(0);
  await checkScreen(teacher, 'test-paper');
  await teacher.getByRole('switch', { name: 'Each student’s own version' }).click();
  await teacher.getByRole('switch', { name: 'Teacher’s key' }).click();
  const adasKey = teacher.getByRole('article').filter({ hasText: 'Ada Lovelace' });
  await see(adasKey.getByText('The key', { exact: true })).toHaveCount(15);
  await teacher.emulateMedia({ media: 'print' });
  await see(teacher.getByRole('button')).toHaveCount(0);
  await screenshot(teacher, 'test-key-printed');
  await teacher.emulateMedia({ media: 'screen' });

  const book = await inClass('GET');
  const [{ id: work, activity }] = book.assignments;
  const { seed } = book.students[0];
  const answers = keyOf(activityOf(activity), seed);
  await see(adasKey.getByText(`The answer is ${answers['round-trip']}.`)).toBeVisible();

  const ada = await visit(server, `/work#card=${students[0].card}`, screens.phone);
  await press(ada, 'No, it is only mine');
  await link(ada, 'Final test').click();
  for (const { id, kind, prompt } of questionsOf(activityOf(activity), seed)) {
    const scope = ada.getByRole('listitem').filter({ has: ada.getByText(prompt, { exact: true }) });
    if (kind === 'number') await scope.getByRole('textbox').fill(answers[id]);
    else if (kind === 'choice') await scope.getByRole('radio').nth(Number(answers[id])).check();
    else await draw(scope, answers[id]);
  }
  await write(ada, 'A glider moves', '1');
  await ada.keyboard.press('Enter');
  await see(ada.getByText('Your teacher has your answers.')).toBeVisible();
  await see(button(ada, 'Check')).toHaveCount(0);
  await see(ada.getByText(/Right!|Not quite|wrong/)).toHaveCount(0);
  await question(ada, 'Which mistake').scrollIntoViewIfNeeded();
  await checkScreen(ada, 'test-sitting');
  await press(ada, 'Hand in');
  await see(ada.getByRole('heading', { name: 'Handed in' })).toBeVisible();
  const sent = [await students[0].call('GET', `/work/${work}`), await students[0].call('GET', '/work')];
  expect(JSON.stringify(sent)).not.toMatch(/right|wrong|"marks":\d/);

  await ada.goto(`/classes/${id}/work/${work}/paper`);
  await see(ada.getByRole('heading', { name: 'This page needs your key' })).toBeVisible();

  await link(teacher, 'Back').click();
  await press(teacher, 'Read the answers to question 15');
  await checkScreen(teacher, 'test-marking');
  await press(teacher, 'Give it back');
  await press(teacher.getByRole('dialog'), 'Give it back');
  await see(button(teacher, 'Open it again')).toBeVisible();
  await ada.goto(`/work/${work}`);
  await see(ada.getByText('Your marks: 14 of 15')).toBeVisible();
  await ada.getByText(`The answer is ${answers['round-trip']}.`).scrollIntoViewIfNeeded();
  await checkScreen(ada, 'test-given-back');
});
