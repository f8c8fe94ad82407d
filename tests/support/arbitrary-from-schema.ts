// Makes values that a schema accepts, so that a new intent or field is tested without being listed again.
import fc from 'fast-check';

function draw(schema) {
  const { def } = schema;
  const { minimum = 0, maximum = 2 ** 31 } = schema._zod.bag;
  switch (def.type) {
    case 'number':
      // Small numbers name seats, rounds and cells that exist.
      return fc.oneof(
        {
          weight: 4,
          arbitrary: fc.integer({
            min: Math.max(minimum, 0),
            max: Math.min(maximum, Math.max(minimum, 0) + 3),
          }),
        },
        fc.integer({ min: minimum, max: maximum }),
        fc.constantFrom(minimum, maximum),
      );
    case 'string':
      // Random text is never a token, a time zone or an address.
      return fc
        .oneof(
          { weight: 2, arbitrary: fc.string({ unit: 'binary', maxLength: 25 }) },
          fc.stringMatching(/^[\w-]{22,25}$/),
          fc.constantFrom('UTC', 'Pacific/Kiritimati', 'https://school.example'),
        )
        .filter((text) => schema.safeParse(text).success);
    case 'boolean':
      return fc.boolean();
    case 'literal':
      return fc.constantFrom(...def.values);
    case 'enum':
      return fc.constantFrom(...Object.values(def.entries));
    case 'union':
      return fc.oneof(...def.options.map(draw));
    case 'tuple':
      return fc.tuple(...def.items.map(draw));
    case 'array':
      return fc.array(draw(def.element), { minLength: minimum, maxLength: minimum + 5 });
    case 'nullable':
      return fc.option(draw(def.innerType), { freq: 2 });
    case 'optional':
    case 'readonly':
      return draw(def.innerType);
    case 'object': {
      const fields = Object.entries(def.shape);
      const requiredKeys = fields.filter(([, field]) => field.def.type !== 'optional').map(([name]) => name);
      return fc.record(Object.fromEntries(fields.map(([name, field]) => [name, draw(field)])), {
        requiredKeys,
        noNullPrototype: true,
      });
    }
    default:
      throw new Error(`No values can be made yet for a schema of type ${def.type}.`);
  }
}

export const acceptedBy = (schema) => draw(schema).filter((value) => schema.safeParse(value).success);

/** Some well-formed intents of each type in a union. */
export const samplesOf = (union, each) =>
  union.def.options.flatMap((option) => fc.sample(acceptedBy(option), each));
