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
  /** A seat that has gone keeps its number only if it has work in the report. */
  seatsEver: 2000,
  /** Seats without work that can still be restored. Beyond these, a newcomer gets the number of the oldest. */
  formerSeats: 100,
  waitingSeats: 100,
  codesPerRoom: 50,
  /** Rooms that are in memory though nobody plays in them. Beyond these, one is put to sleep. */
  idleRooms: 600,
  seatCodeMinutes: 30,
  /** Of its journal. */
  roomBytes: 64 * 1024 * 1024,
  /** What one seat may add to the journal, apart from answers to lessons. */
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
  /** A page sends one save and waits for its answer, so it never sends more than one in a tick. */
  answerSavesBurst: 10,
  answerSavesPerSecond: 8,
  /** One seat's answers as they stand, in JSON. It may save that much at once, and then at this rate. */
  answerBytesHeld: 64 * 1024,
  answerBytesPerSecond: 512,
  /** What one seat's saves may add to the journal: over four hours of typing without a break. */
  answerJournalBytes: 1024 * 1024,
  /** The same, once answers have filled half of the room. A full room of such seats fits in the other half. */
  answerJournalBytesAssured: 128 * 1024,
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
