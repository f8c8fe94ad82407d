// Tells a rude name from an ordinary one, in English, Spanish and French.
// It judges whole words, since a great many real names hold a rude word.
import { englishDataset } from 'obscenity';
import unhomoglyph from 'unhomoglyph';

const { blacklistedTerms } = englishDataset.build();
/** Only the library's list of words is used. Its own patterns match parts of words, and near misses too. */
const listed = blacklistedTerms.map(({ id: termId }) => {
  const match = { termId, startIndex: 0, endIndex: 0, matchLength: 0 };
  return englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata!.originalWord.replaceAll(' ', '');
});

/** On the list, and also somebody's name. */
const alsoNames = new Set(['abo', 'abeed', 'dyke', 'hooker', 'kike', 'negro', 'semen']);
const rudeWords = [
  ...new Set([
    ...listed,
    'nigga',
    'nigg',
    'faggot',
    'fagg',
    'fuk',
    'fck',
    'fuq',
    'phuck',
    'porno',
    'nazi',
    'hitler',
  ]),
].filter((word) => !alsoNames.has(word));

/** These are in no name, so they are rude wherever they stand. */
const rudeAnywhere =
  /f+u+c+k|b+i+t+c+h(?!a)|n+i+gg+(e+r|a+h?$)|f+a+gg+o+t|w+h+o+r+e|blowjob|masturbat|asshole|arsehole|dickhead|shithead/;

const before =
  'big|fat|dumb|jack|smart|bad|bull|horse|dip|ape|holy|mother|lil|little|my|your?|ur|mr|mrs|the|eat|suck|kiss|lick';
const after =
  's|z|heads?|holes?|face|wipe|bag|star|hub|lord|king|boy|girl|lover|sucker|licker|eater|stain|ed|ers?';
/** Words that are rude only with an ending that would make a name of another. */
const inflected =
  'sexy|shitt(y|ing|er)|slutty|pissing|wanking|raping|rapist|titties|boobies|fukk(er|ing)|cumming|cumshot|asses|asshat|pussies';
/** A rude word with an ordinary ending can be an ordinary name. */
const ordinary =
  /^(cock|dick|prick|ass|arse|tit|cum|fag|sex|anal|turd|scat|rape|nazi|nigg)(ers?|ed|king)$|^(ass|cum|tit|anal)z$/;

const rudeWord = new RegExp(`^(?:${before})*(?:(?:${rudeWords.join('|')})(?:${after})?|${inflected})$`);

/** Without accents, as `plainly` leaves them. Concha, Marica, Verga, Pito, Pene, Cono, Con and Nique are also names. */
const spanish =
  'put[ao]|putit[ao]|mierda|joder|jodete|jodid[ao]|gilipollas?|pendej[ao]|cabron(a|e|azo)?|maricon(e|azo)?|culo|culer[ao]|polla|follar|follame|chinga(r|d[ao]|te)?|mamon(a|e)?|mamada|cojone|tetas|pajer[ao]|malparid[ao]|huevon(a|e)?|conchatumadre|sudaca|violador|sexo|zorra|ojete|hdp';
const french =
  'pute|putain|merde|merdeu(x|se)|connard|connasse|conne|salope|salaud|salopard|encule(e|r)?|enfoiree?|batarde?|bite|couille|couillon|cul|trouduc(ul)?|nichon|branleu(r|se)|branlette|chier|chiotte|petasse|poufiasse|tapette|tarlouze|gouine|negre|negresse|bougnoule|youpin|violeur|sexe|niquer|fdp|ntm';
const spanishOrFrench = new RegExp(`^(?:hij[ao]de|gran|gros|grosse|sale|filsde)?(?:${spanish}|${french})s?$`);
/** These are rude only as a phrase, or only with their accent. */
const rudePhrase =
  /\b(coño|pédé)s?(?!\w)|nique\W*ta\W*m[eè]re|\bta\W*gueule|\b(sale|gros)\W*con\b|concha\W*(de\W*)?tu\W*madre|\b(a\W*la|mi)\W*verga\b/i;

const lettersFor: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
  '!': 'i',
};

/** Without accents or hidden characters, and with look-alike letters made Latin. */
function plainly(name: string): string {
  const bare = name.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '');
  return bare.replace(/\P{ASCII}/gu, (letter) => unhomoglyph(letter));
}

/** The words that a reader might see in a name. */
function readingsOf(name: string): string[] {
  const plain = plainly(name);
  // Letters that are spaced out, as in "r u d e", are one word. Capitals inside a word can begin new ones.
  const closedUp = plain.replace(/(?<=(?:^|\P{L})\p{L})[ ._*-]+(?=\p{L}(?:\P{L}|$))/gu, '');
  const parted = plain.replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, ' ');
  const words = [plain, closedUp, parted].flatMap((text) => text.toLowerCase().split(/[^\p{L}\d@$!]+/u));
  // A digit or a sign may stand for a letter, or may only stand beside the word.
  const spelled = words.flatMap((word) => [
    word.replace(/[013457@$!]/g, (sign) => lettersFor[sign]!),
    word.replace(/^\d+|[\d!]+$/g, '').replace(/[013457@$!]/g, (sign) => lettersFor[sign]!),
    ...word.split(/\P{L}+/u),
  ]);
  // No name has one letter three times running.
  return [...new Set(spelled)].flatMap((word) => [
    word.replace(/(.)\1\1+/g, '$1'),
    word.replace(/(.)\1\1+/g, '$1$1'),
  ]);
}

export const isRude = (name: string): boolean =>
  rudePhrase.test(name) ||
  readingsOf(name).some(
    (word) =>
      rudeAnywhere.test(word) || spanishOrFrench.test(word) || (rudeWord.test(word) && !ordinary.test(word)),
  );
