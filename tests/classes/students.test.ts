// A student's record: merging a duplicate into it, and exporting it.
import { expect, test } from 'vitest';
import { rightDrawing, setUp } from './homework';

test('merging a duplicate keeps both students’ answers, and the card of the one who had a card', async () => {
  const {
    id,
    students: [ada, twin],
    inClass,
    review,
    view,
  } = await setUp();
  await ada.answer(id, 'q-why', 'First try');
  await twin.answer(id, 'q-why', 'Second try');
  await review(twin, 'q-why', { seen: { answer: 'Second try', comment: '' }, points: 1, comment: 'Good' });
  await twin.answer(id, 'q-count', '4711');
  await twin.answer(id, 'q-draw', rightDrawing(await view(twin)));
  await inClass('POST', `/students/${twin.id}/merge`, { into: ada.id });
  expect((await view(ada)).work).toMatchObject({
    answers: { 'q-why': 'Second try', 'q-count': '4711' },
    displaced: { 'q-why': ['First try'], 'q-draw': [expect.any(String)] },
  });
  expect(await inClass('GET')).toMatchObject({ students: [{ id: ada.id }], grades: [{ marks: 2 }] });
});

test.each([true, false])(
  'a merge keeps the first hand-in, and late work stays late (two hand-ins: %s)',
  async (both) => {
    const {
      id,
      students: [ada, twin],
      date,
      inClass,
      cells,
    } = await setUp({ due: '2027-03-27T09:00' });
    const handedInAtMs = date.ms;
    await twin.call('POST', `/work/${id}/hand-in`);
    await ada.answer(id, 'q-pick', '1');
    date.ms += 3 * 86_400_000;
    await twin.answer(id, 'q-count', '4711');
    if (both) await ada.call('POST', `/work/${id}/hand-in`);
    await inClass('POST', `/students/${twin.id}/merge`, { into: ada.id });
    expect(await cells()).toMatchObject([{ marks: 2, handedIn: true, late: true }]);
    expect((await inClass('GET', `/students/${ada.id}`)).work).toMatchObject([{ handedInAtMs }]);
  },
);

test('an export holds all that is stored about a student', async () => {
  const {
    id,
    students: [ada],
    inClass,
    review,
  } = await setUp();
  await inClass('POST', '/students', { students: [{ id: ada.id, schoolIds: [['ID', '007']] }] });
  await ada.answer(id, 'q-why', 'My words');
  await review(ada, 'q-why', { seen: { answer: 'My words', comment: '' }, comment: 'Good' });
  expect(await inClass('GET', `/students/${ada.id}`)).toMatchObject({
    student: { realName: 'Ada Lovelace', schoolIds: [['ID', '007']], hasCard: true },
    work: [
      {
        assignment: { title: 'Quiz' },
        work: { answers: { 'q-why': 'My words' }, reviews: { 'q-why': { comment: 'Good' } } },
      },
    ],
  });
});
