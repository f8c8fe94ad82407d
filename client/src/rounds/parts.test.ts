// The compiler runs these: `tsc` fails if one kind's part could stand in a registry under another's key.
import { expectTypeOf, test } from 'vitest';
import type { Hosting, Projection, ReportColumn, Screen, Story, Traits } from './parts';

test('no part of one kind of round can stand in for that of another', () => {
  expectTypeOf<Traits<'live'>>().not.toExtend<Traits<'blueprint'>>();
  expectTypeOf<Screen<'live'>>().not.toExtend<Screen<'blueprint'>>();
  expectTypeOf<Projection<'live'>>().not.toExtend<Projection<'blueprint'>>();
  expectTypeOf<Hosting<'live'>>().not.toExtend<Hosting<'blueprint'>>();
  expectTypeOf<Story<'live'>>().not.toExtend<Story<'blueprint'>>();
  expectTypeOf<ReportColumn<'live'>>().not.toExtend<ReportColumn<'blueprint'>>();
});
