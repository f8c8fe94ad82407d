import { generateName, isGeneratedName } from '@deerwood/shared/game/names';
import { seededRandom } from '@deerwood/shared/life/random';
import { limits } from '@deerwood/shared/limits';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bareRoom } from '../../../tests/support/bare-room';
import { readName } from './names';

/** The name that is shown, or the refusal. */
function seatedAs(name, room = bareRoom({ typedNames: true })) {
  const seat = room.join({ name });
  return room.view().seats[seat - 1]?.name ?? seat;
}

test.each([
  '李小龙',
  'محمد علي',
  'שרה',
  'Александра',
  'Γιώργος',
  'प्रियंका',
  'สมชาย',
  '김민준',
  'Nguyễn Thị Ánh',
  'ሰላም',
  'علی\u200cرضا',
  '🦌',
  '👩🏽‍🚀 Mae',
  '🏴󠁧󠁢󠁷󠁬󠁳󠁿',
  '❤️',
  "D'Arcy-Ó Sé",
  '<b>Tom</b>',
  '=1+1',
  '__proto__',
  '007',
])('%s is kept as it is', (name) => {
  expect(seatedAs(name)).toBe(name);
});

test.each([
  ['direction marks', '\u202eAda\u202c \u2067L\u2069\u200f', 'Ada L'],
  ['spaces and line breaks', ' Ada \n\t\u00a0L ', 'Ada L'],
  ['control characters and half an emoji', 'A\0d\x1ba\ud83e', 'Ada'],
  ['invisible letters', 'A\u200bd\u00ada\u3164', 'Ada'],
  ['a loose accent', 'Zoe\u0308', 'Zoë'],
  ['a tower of accents', `X${'\u0301'.repeat(200)}`, `X${'\u0301'.repeat(4)}`],
  [
    'a tower held together by joiners',
    `X${'\u0301\u0301\u200d'.repeat(5)}`,
    `X${'\u0301\u0301\u200d'.repeat(2)}`,
  ],
  ['nothing at all', '', 'nameEmpty'],
  ['nothing to see', ' \u200d\u3164\u2800\u0301\ufe0f', 'nameEmpty'],
])('tidying: %s', (_, typed, shown) => {
  expect(seatedAs(typed)).toBe(shown);
});

test.each(['a', 'é', '字', '👨‍👩‍👧‍👦', '🇳🇬', 'कि'])('twenty of %s fit, and no more', (character) => {
  expect(seatedAs(character.repeat(limits.nameCharacters))).toBe(character.repeat(20));
  expect(seatedAs(character.repeat(limits.nameCharacters + 1))).toBe('nameTooLong');
});

test('whatever is typed, a name is well-formed visible text that reading again does not change', () => {
  const awkward = fc.constantFrom(' ', '\u202e', '\u200b', '\u200d', '\u0301', '\ud800', '\0', 'e');
  const unit = fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (typed) => {
      const { value } = readName(typed, 20);
      fc.pre(value !== undefined);
      expect(value).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]|^\s|\s$/u);
      expect(readName(value, 20).value).toBe(value);
    }),
    { numRuns: 2000 },
  );
});

const ordinary =
  `Aaliyah Aarav Abdullah Abebe Adebayo Agnieszka Ahmed Aiko Aisha Akira Alejandro Alessandra Amara Amélie
  Ana Anaïs Analía Analisa Ananya Anand Anastasia Andrzej Angus Anika Anna Annabel Annalena Annaliese Anneliese Anuj
  Anushree Anusuya Aoife Arjun Arsen Arsène Arsenio Arseniy Arslan Asha Ashit Ashita Assa Assane Assata Assefa Assel Assem
  Assim Assunta Assunção Astrid Ayşe Babatunde Bassam Basseterre Bassey Bastian Bích Bongani Bonner Brassard Bukayo
  Busisiwe Butler Butt Butterworth Callum Camila Canales Cassandra Cassian Cassidy Chao Chidi Chinedu Chinonso Chloé
  Clitheroe Cockburn Cockerill Cocker Cox Cumali Cumberland Cumhur Cummings Dagny Darshit Deepak Dickens Dickerson Dickey
  Dickinson Dickson Dijkstra Dikshit Dikshita Dimitri Dixit Dong Douglass Dũng Dykstra Ebony Ekaterina Elif
  Emeka Emma Eszter Fagan Fagerström Fagner Fang Fanny Farah Fatima Femi Fiona François Fuchs Fukuda Fukumoto Fukuyama
  Gaylord Giuseppe Glasscock Grace Guðrún Gustavo Hana Hancock Harshit Harshith Haruto Hassan Hiroshi Hitchcock Hoang
  Hoekstra Hussain Ibrahim Ifeoma Ingrid Isabella Ishita Jamal Janus Javier Jesús Jiho Jing João José Juan Jürgen
  Kamau Kanako Kassim Katarzyna Keisha Kenji Khadija Kiki Kinoshita Klaas Kofi Kshitij Kunal Kuntal Kwame Lakshit Lakshmi
  Larsen Larsson Lassi Leila Li Liam Lindiwe Lucía Łukasz Magnus Mahmoud Manal Manuel Manus Marcus María Marseille
  Massimo Mateo Matsushita Mehmet Mei Miguel Min-jun Miyashita Mohammed Montenegro Morishita Müller Nadia Nanami Nasser
  Nazir Negash Negrete Negri Ngozi Nguyen Niamh Nigar Nigel Nigella Nikhil Nikolai Nishita Noah Noor O'Brien Okafor Olga
  Oluwaseun Omar Orgil Osei Pablo Parsons Pascal Patel Peacock Penelope Penny Petit Phúc Phước Pissarro Pooja Poonam
  Pornchai Pornthip Priya Rafael Rakshit Rakshita Ranulf Rapella Rashid Rashit Ravi Rossi Rushit Sakura Sandeep Santiago
  Saoirse Sassi Schmidt Scunthorpe Seamus Sergei Sexton Shital Shitara Shittu Shivani Siddharth Silva Siobhán Sipho
  Siriporn Sofía Somporn Søren Spicer Supaporn Suzuki Svetlana Takeshita Tanaka Tariq Tatiana Thandiwe Thanh Thomassen
  Tiago Titilayo Tito Titouan Titus Tomás Tuan Turdiev Uchenna Usman Valentina Vanessa Vassili Vikram Virginia Wang
  Wanjiru Wankhede Wassim Wei Wilcox Willy Woodcock Xavier Xiomara Yamashita Yasmin Yassin Yiannis Yoshitaka Yoshito Yuki
  Yusuf Zainab Zhang Zoë Zsófia Zuzanna
  Rishit Anusree Kittiporn Duangporn Shiting Assma Fagbemi Slutsky Riddick Aashit Abo Analyn Anass Anusha Arsema Assad
  Assaf Babcock Bitchara Bumpus Chinko Cockayne Cummins Cunto Dickman Dicko Dike Dildar Fagbenle Fukiko Fukushima
  Hiscock Hooker Janusz Kike Kumshita Mishita Nazim Nazia Nazif Niggli Nutthaporn Paramjit Penistone Phuket Pissard
  Pornpimol Prickett Pusey Rapetti Sexsmith Semen Shitole Shittima Slutskaya Titiana Titov Toshitaka Turdakun Twatchai
  Vaginak Wanke Wankel Wanqi Yoshitomo Yuting McAnally DiCunto VanDyke`.split(/\s+/);

// A name that is itself a rude English word, such as Dick, is refused. The host can give it.
test('three hundred ordinary names from many countries pass the filter', () => {
  expect(ordinary.length).toBeGreaterThan(300);
  const typed = ordinary.flatMap((name) => [name, `${name.toUpperCase()} K.`, `${name}7`]);
  expect(typed.filter((name) => seatedAs(name) !== name)).toEqual([]);
});

test('Spanish and French names pass the filter, and rude words in those languages do not', () => {
  const names = `Concha Conchita Concepción Marica Verga Pito Pene Cono Con Nique Dominique Monique Analía Anaïs Titouan
    Fanny Kike Nazario Sexto Negro Zorrilla Putnam Culotta Pollard Apollinaire Bitar Merdan Cabrera Cabral Mamadou Salomé
    Conner Conrad Connie Pedro Pedersen Fagot Assia Cumplido Cocó Gaëtan Jesús Núñez Íñigo Begoña Peña Zoé Hercule
    Coralie Chloé Lolita Dolores Pilar Maïté Sixtine Pénélope Violette Viola Nichols Chiara Tapia Marisol Cucho`;
  const real = [
    ...names.split(/\s+/),
    'María José',
    'Jean-Baptiste',
    'De la Concha',
    'Le Gros',
    'Iñaki Coñoepán',
  ];
  expect(real.filter((name) => seatedAs(name) !== name)).toEqual([]);
  const rude = `Puta, hijo de puta, HijoDePuta, mierda, M1erda, Gilipollas, pendejo7, cabrón, Maricón, culo, Coño, a la verga,
    pute, Putain, merde, m e r d e, Connard, salope, Enculé, grosse bite, nique ta mère, NTM, ta gueule, gros con, Pédé`;
  expect(rude.split(/,\s+/).filter((name) => seatedAs(name) === name)).toEqual([]);
});

test('rude names are refused, however they are dressed up', () => {
  const rude = [
    ...[
      'fuck',
      'Shit',
      'BITCH',
      'asshole',
      'wanker',
      'Big Dick',
      'penis',
      'Mr Cunt',
      'porn',
      'slut',
      'bullshit',
    ],
    ...[
      'sh1t',
      'b!tch',
      'a$$',
      'fuuuuck',
      'f u c k',
      'f.u.c.k',
      's-h-i-t',
      'ｆｕｃｋ',
      '𝐬𝐡𝐢𝐭',
      'ⓢⓗⓘⓣ',
      'shít',
    ],
    ...[
      'fu\u200bck',
      'sh\u200dit',
      'sh\u200cit',
      'sh\ufe0fit',
      's\u0336h\u0336i\u0336t',
      'Cassandra shit',
      'Titusfuck',
    ],
    ...[
      'dickhead',
      'dumbass',
      'horseshit',
      'jackshit',
      'pornstar',
      'fukker',
      'arse',
      'anal',
      'shi7',
      'bitch3',
      'fuck123',
      'BigDick',
      'big_tits',
      'ѕhіt',
      'shitty',
      'n1gga',
      '69slut69',
      'a55',
      'PornHub',
    ],
  ];
  expect(rude.filter((name) => seatedAs(name) !== 'nameRude')).toEqual([]);
});

test('every generated name fits, and would pass the filter', () => {
  const random = seededRandom(1);
  const names = [...new Set(Array.from({ length: 20_000 }, () => generateName(random)))];
  expect(names.length).toBeGreaterThan(5 * limits.players);
  expect(names.filter((name) => !isGeneratedName(name) || seatedAs(`${name}!`) !== `${name}!`)).toEqual([]);
});

test('a name that looks like one already taken gets a number, and still fits', () => {
  const room = bareRoom({ typedNames: true });
  const long = 'Bartholomew Robinson';
  expect(['Sam', 'sam', 'Sa\u200dm', long, long].map((name) => seatedAs(name, room))).toEqual([
    ...['Sam', 'sam 2', 'Sa\u200dm 3'],
    ...[long, 'Bartholomew Robi 2'],
  ]);
});

test('a name that copies another with look-alike letters is that name', () => {
  const room = bareRoom({ typedNames: true });
  const typed = ['Sam', 'Sаm', 'Hanna', 'Нanna', 'Ian', 'ian', 'Ali', 'AIi', 'Анна', 'Anna'];
  expect(typed.map((name) => seatedAs(name, room).endsWith(' 2'))).toEqual([
    ...[false, true, false, true, false, true, false, true],
    ...[false, false],
  ]);
});

test('the host can give any name', () => {
  const room = bareRoom({ students: 1, typedNames: true });
  expect([seatedAs('Dick', room), room.host('renameSeat', { seat: 1, name: 'Dick' })]).toEqual([
    'nameRude',
    'ok',
  ]);
});

test('in a class, names are generated unless the host allows typing', () => {
  const room = bareRoom();
  expect([seatedAs('Sam', room), seatedAs('Swift Fern', room)]).toEqual(['namesAreGenerated', 'Swift Fern']);
  const second = seatedAs('Swift Fern', room);
  expect([isGeneratedName(second), second === 'Swift Fern']).toEqual([true, false]);
  expect(room.player(1, 'rename', { name: 'Bold Oak' })).toBe('notHost');
  expect([room.host('renameSeat', { seat: 1, name: 'Sam' }), room.view().seats[0].name]).toEqual([
    'ok',
    'Sam',
  ]);
});
