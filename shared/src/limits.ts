// Every bound on what a room holds and what a user may send. docs/operators/operating.md lists them.

export const limits = {
  colonies: 64,
  players: 200,
  spectators: 500,
  hostConnections: 8,
  teams: 8,
  forestSide: 512,
  meadowRadius: 24,
  /** As a reader counts them: an emoji or an accented letter is one. */
  nameCharacters: 20,
  realNameCharacters: 60,
  /** A seat that has gone keeps its number only if it has work in the gradebook. */
  seatsEver: 2000,
  /** Seats without work that can still be restored. Beyond these, a newcomer gets the number of the oldest. */
  formerSeats: 100,
  waitingSeats: 100,
  codesPerRoom: 50,
  /** Rooms that are in memory though nobody plays in them. Beyond these, one is put to sleep. */
  idleRooms: 600,
  /** Of its journal. */
  roomBytes: 64 * 1024 * 1024,
  /** What one seat may add to the journal. */
  seatBytesBurst: 32 * 1024,
  seatBytesPerSecond: 256,
  /** What one seat may send to each teammate by pointing. */
  pointerBytesBurst: 9000,
  pointerBytesPerSecond: 1000,
  roundsPerRoom: 200,
  plannedRounds: 20,
  roundGenerations: 20_000,
  countdownSeconds: 1800,
  generationsPerSecond: 32,
  cellsPerPlacement: 400,
  startingForestDeer: 30_000,
  /** In UTF-16 units, as a text box counts them. At worst six bytes each in JSON, which one message holds. */
  answerLength: 1000,
  /** Different answers to one question that are kept as tries. */
  triesPerQuestion: 30,
  /** How often a page saves while its student types. */
  answerSaveSeconds: 2,
  answerSavesBurst: 40,
  answerSavesPerSecond: 8,
  /** One student's work on one assignment, in JSON, with its tries and comments. Every save stores all of it. */
  workBytes: 128 * 1024,
  workBytesBurst: 1024 * 1024,
  workBytesPerSecond: 16 * 1024,
  /** Answers to one question that another device's answer has replaced. */
  displacedAnswers: 3,
  classesPerTeacher: 200,
  questionSetsPerTeacher: 200,
  /** For one teacher's key, or one card. */
  classRequestsBurst: 300,
  classRequestsPerSecond: 20,
  rosterStudents: 300,
  /** With guests. A class that has these starts no new period. */
  classStudents: 5000,
  assignmentsPerClass: 200,
  periodsPerClass: 1000,
  /** One for each student in each round. A class that has these starts no new period. */
  resultsPerClass: 20_000,
  rosterFileBytes: 1024 * 1024,
  questionsPerSet: 30,
  largestAnswer: 999_999_999,
  choicesPerQuestion: 8,
  questionForestSide: 16,
  titleCharacters: 80,
  socketMessageBytes: 16 * 1024,
  requestBodyBytes: 256 * 1024,
  messagesPerSecond: 15,
  messageBurst: 60,
  /** Joins that one room has yet to answer. */
  waitingJoins: 400,
  /** New seats in one room. Nobody is limited by their address, since a school shares one. */
  joinsBurst: 2500,
  joinsPerSecond: 10,
  /** Into a round that is under way, once a roomful has come at once. */
  latecomersPerSecond: 4,
  /** A placement made longer ago than this is dropped: the forest it was meant for is gone. */
  placementAgeSeconds: 4,
  /** A whole school arrives from one address, so the burst is generous. */
  newRoomsBurst: 300,
  newRoomsPerSecond: 0.5,
  wrongPasswordsBurst: 30,
  wrongPasswordsPerSecond: 0.1,
  /** Unpacked. A little more than a room's whole journal, so that any round that was played opens. */
  replayBytes: 68 * 1024 * 1024,
  /** One line of a replay is read without a break, so this bounds how long a file can hold up a page. */
  replayLineBytes: 256 * 1024,
  /** For the host, for each seat, and for all other visitors together. A file that was made lately is sent again at no cost. */
  replaysMadeBurst: 20,
  replaysMadePerSecond: 0.5,
} as const;
