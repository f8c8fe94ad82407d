// The tables of classes. They hold every name and answer, since a row can be erased and a journal cannot.
// Flags are 0 or 1, as libsql cannot bind a boolean. Times of use are by the retention clock.
import type { ColumnDataType, CreateTableBuilder, Generated, SchemaModule } from 'kysely';

type Optional<Value> = Generated<Value | null>;

export interface ClassTables {
  /** What was erased on purpose, so that no backup brings it back. `id` is empty for the owner itself, which is a class. */
  erasures: { owner_id: string; id: string };
  teachers: { id: string; key_hash: string; used_at_ms: number };
  question_sets: { teacher_id: string; id: string; revision: number; title: string; questions: string };
  classes: {
    id: string;
    teacher_id: string;
    kept: number;
    used_at_ms: number;
    /** Rises with each change but a student's save, which raises `saves`. By these an awake room sees what to read again. */
    revision: number;
    saves: number;
    /** How many students it has ever had. */
    seeds: number;
    time_zone: string;
    name: string;
    /** JSON: those that its next period opens with. */
    settings: Optional<string>;
  };
  periods: { class_id: string; room_id: string; code: string | null; opened_at_ms: number };
  students: {
    class_id: string;
    id: string;
    /** On the roster. Null for a guest. */
    position: Optional<number>;
    seed: number;
    card_hash: Optional<string>;
    team: Optional<number>;
    /** JSON, as `school_ids` is. */
    look: Optional<string>;
    name: Optional<string>;
    real_name: Optional<string>;
    school_ids: Optional<string>;
  };
  /** A student who was merged into another, whom rooms may still know by this id. */
  merges: { class_id: string; id: string; into_id: string };
  assignments: {
    class_id: string;
    id: string;
    assigned_at_ms: number;
    released: number;
    due: string | null;
    title: string;
    /** JSON. A set is copied here, so that editing it changes no marks. */
    activity: string;
  };
  submissions: {
    class_id: string;
    assignment_id: string;
    student_id: string;
    /** The class's `saves` when it last changed. */
    saved: number;
    answered: number;
    changed_at_ms: number | null;
    handed_in_at_ms: number | null;
    /** JSON. It follows from `work`, and spares the gradebook from reading that. */
    points: string;
    work: string;
  };
  rounds: { class_id: string; room_id: string; number: number; date_ms: number; summary: string };
  results: { class_id: string; room_id: string; number: number; student_id: string; entry: string };
}

export type ClassTable = keyof ClassTables;

/** Each table's primary key. A table comes after those that it refers to. */
export const classTableKeys = {
  erasures: ['owner_id', 'id'],
  teachers: ['id'],
  question_sets: ['teacher_id', 'id'],
  classes: ['id'],
  periods: ['class_id', 'room_id'],
  students: ['class_id', 'id'],
  merges: ['class_id', 'id'],
  assignments: ['class_id', 'id'],
  submissions: ['class_id', 'assignment_id', 'student_id'],
  rounds: ['class_id', 'room_id', 'number'],
  results: ['class_id', 'room_id', 'number', 'student_id'],
} as const satisfies { [Table in ClassTable]: (keyof ClassTables[Table])[] };

/** The tables whose rows belong to one class. */
export const tablesOfAClass = [
  'periods',
  'students',
  'merges',
  'assignments',
  'submissions',
  'rounds',
  'results',
] as const;

/** A type that ends in `?` may be null. */
type Columns<Table extends ClassTable> = Record<
  keyof ClassTables[Table],
  `${'text' | 'integer' | 'bigint'}${'' | '?'}`
>;

/** Further indexes are unique constraints, since sqlite-rewrite.ts copies a table by its definition alone. */
export async function createClassTables(schema: SchemaModule): Promise<void> {
  async function create<Table extends ClassTable>(table: Table, columns: Columns<Table>, unique?: string[]) {
    let builder: CreateTableBuilder<string, string> = schema.createTable(table);
    for (const [name, type] of Object.entries<string>(columns)) {
      const required = !type.endsWith('?');
      builder = builder.addColumn(name, type.replace('?', '') as ColumnDataType, (column) =>
        required ? column.notNull() : column,
      );
    }
    if (unique) builder = builder.addUniqueConstraint(`${table}_index`, unique);
    await builder.addPrimaryKeyConstraint(`${table}_key`, [...classTableKeys[table]]).execute();
  }

  await create('erasures', { owner_id: 'text', id: 'text' });
  await create('teachers', { id: 'text', key_hash: 'text', used_at_ms: 'bigint' }, ['key_hash']);
  await create('question_sets', {
    teacher_id: 'text',
    id: 'text',
    revision: 'integer',
    title: 'text',
    questions: 'text',
  });
  await create(
    'classes',
    {
      id: 'text',
      teacher_id: 'text',
      kept: 'integer',
      used_at_ms: 'bigint',
      revision: 'bigint',
      saves: 'bigint',
      seeds: 'integer',
      time_zone: 'text',
      name: 'text',
      settings: 'text?',
    },
    ['teacher_id', 'id'],
  );
  await create('periods', { class_id: 'text', room_id: 'text', code: 'text?', opened_at_ms: 'bigint' }, [
    'room_id',
  ]);
  await create(
    'students',
    {
      class_id: 'text',
      id: 'text',
      position: 'integer?',
      seed: 'integer',
      card_hash: 'text?',
      team: 'integer?',
      look: 'text?',
      name: 'text?',
      real_name: 'text?',
      school_ids: 'text?',
    },
    ['card_hash'],
  );
  await create('merges', { class_id: 'text', id: 'text', into_id: 'text' });
  await create('assignments', {
    class_id: 'text',
    id: 'text',
    assigned_at_ms: 'bigint',
    released: 'integer',
    due: 'text?',
    title: 'text',
    activity: 'text',
  });
  await create('submissions', {
    class_id: 'text',
    assignment_id: 'text',
    student_id: 'text',
    saved: 'bigint',
    answered: 'integer',
    changed_at_ms: 'bigint?',
    handed_in_at_ms: 'bigint?',
    points: 'text',
    work: 'text',
  });
  await create('rounds', {
    class_id: 'text',
    room_id: 'text',
    number: 'integer',
    date_ms: 'bigint',
    summary: 'text',
  });
  await create('results', {
    class_id: 'text',
    room_id: 'text',
    number: 'integer',
    student_id: 'text',
    entry: 'text',
  });
}
