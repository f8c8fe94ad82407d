// Tells a rude name from an ordinary one that holds a rude word by accident.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const rudeWords = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
/** The matcher lets "ass" end a word, for the sake of class and Douglass. */
const rudeEnding = /(dumb|jack|fat|smart|bad|big)ass/;

/** Whole words, without accents. They are given as families where they can be, since no list of names is complete. */
const ordinaryNames = [
  // South Asian
  /(a|har|dar|ra|ru|i|ni|[a-z]{0,4}[ai]k|k)shit(a|h|ha|ij)?|shital|t?anus[huy][a-z]{1,5}|bh(u|oo)shit|anala|kuntal?a?|wankhede/,
  // Japanese
  /fuk[au][a-z]{1,6}|(?:[kmnrsty]?[aeiou]|tsu|shi){1,3}shita|shitara/,
  // East and South-East Asian
  /fu|[a-z]*angga[a-z]*/,
  /porn(chai|thip|tip|pan|sak|sawan|thep)|(siri|som|supa|am|pat|jira|nattha|ratta?na)porn|phuc|phuoc|bich/,
  // Turkic, Arabic and African
  /cum(a|ali|hur)|turd(i|y|a)[a-z]*(v|va|bek)|ass(?!es|ea)[aeiu][a-z]{1,4}|shittu|sanusi|kikelomo|dildora|nig(ar|ora|ina)/,
  // European
  /ann?al(i|e|y|u)[a-z]{0,4}|arsen[a-z]{0,3}|fag(an|in|er[a-z]*|ner|undes)|[dh]anus(e|ova)?|vodick(a|ova)|pissarro|rapella|fanny/,
  /cumm(ings|ins)|cumber[a-z]+|dick(ens|e?y|(in|er|en)?son)|cock(burn|erill|er)|(han|hitch|pea|bab|wood|glass)cock/,
  /penistone|scunthorpe|sussex|essex|sexton|titus|tito|titania/,
];
const ordinaryName = new RegExp(
  `(?<!\\p{L})(?:${ordinaryNames.map(({ source }) => source).join('|')})(?!\\p{L})`,
  'gu',
);

export function isRude(name: string): boolean {
  const bare = name
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase();
  // A number after a name is not read as a letter, or Hiroshi7 would be refused.
  const rest = bare.replace(/(?<=\p{L}{5})\d+\b/gu, '').replace(ordinaryName, '');
  // Letters that are spaced out, as in "r u d e", are read as one word too.
  const closedUp = rest.replace(/(?<=(?:^|\P{L})\p{L})[ ._*-]+(?=\p{L}(?:\P{L}|$))/gu, '');
  return [rest, closedUp].some((text) => rudeWords.hasMatch(text) || rudeEnding.test(text));
}
