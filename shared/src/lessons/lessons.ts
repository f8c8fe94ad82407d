// Every lesson, by id.
import { changeTheRules } from './change-the-rules';
import { densityAndEdges } from './density-and-edges';
import { fourRules } from './four-rules';
import type { LessonId } from './ids';
import type { Lesson } from './lesson';
import { lifeAndNature } from './life-and-nature';
import { patternsInChaos } from './patterns-in-chaos';
import { rulesToCode } from './rules-to-code';

export const lessons: Record<LessonId, Lesson> = {
  'four-rules': fourRules,
  'patterns-in-chaos': patternsInChaos,
  'density-and-edges': densityAndEdges,
  'change-the-rules': changeTheRules,
  'life-and-nature': lifeAndNature,
  'rules-to-code': rulesToCode,
};
