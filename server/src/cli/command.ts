// What every subcommand needs: an error for the user, and a parser for numeric flags.
import { InvalidArgumentError } from 'commander';

/** A failure that the user can mend. Its message is printed alone, without a stack trace. */
export class CommandError extends Error {}

export const wholeNumber = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};
