// The kinds of round. Each registry is keyed by these, so a new name here is a compile error in all that lack it.

export const roundKinds = ['live', 'blueprint', 'predict'] as const;

export type RoundKind = (typeof roundKinds)[number];
