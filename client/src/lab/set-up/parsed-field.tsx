// A box whose text is read when it is left or Enter is pressed, and then handed on or refused.
import { t } from '@deerwood/shared/i18n';
import { readNumber } from '@deerwood/shared/numbers';
import { fail, ok, type Result } from '@deerwood/shared/result';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Field } from '../../ui/field';

interface ParsedFieldProps<T> {
  label: string;
  hint?: string;
  inputMode?: 'numeric';
  value: T;
  format: (value: T) => string;
  /** Returns the value, or the words that say what is wrong. */
  parse: (typed: string) => Result<T, string>;
  /** Called only with a value that differs. */
  onCommit: (value: T) => void;
  children?: ComponentChildren;
}

export function ParsedField<T>({ value, format, parse, onCommit, ...rest }: ParsedFieldProps<T>) {
  const written = format(value);
  const [typed, setTyped] = useState(written);
  const [refusal, setRefusal] = useState<string | undefined>(undefined);
  useLayoutEffect(() => {
    setTyped(written);
    setRefusal(undefined);
  }, [written]);

  function commit({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const parsed = parse(currentTarget.value);
    setRefusal(parsed.ok ? undefined : parsed.error);
    if (parsed.ok && format(parsed.value) !== written) onCommit(parsed.value);
  }
  return (
    <Field
      {...rest}
      autocomplete="off"
      spellcheck={false}
      value={typed}
      error={refusal}
      onChange={setTyped}
      onBlur={commit}
      onKeyDown={(event) => event.key === 'Enter' && commit(event)}
    />
  );
}

/** Returns the number, or the words that ask for one within the bounds. */
export function parseWhole(typed: string, least: number, most: number): Result<number, string> {
  const number = readNumber(typed);
  return number !== undefined && number >= least && number <= most
    ? ok(number)
    : fail(t('Type a whole number from {least, number} to {most, number}.', { least, most }));
}

type WholeFieldProps = Omit<ParsedFieldProps<number>, 'format' | 'parse'> & { least: number; most: number };

export function WholeField({ least, most, ...rest }: WholeFieldProps) {
  const parse = (typed: string) => parseWhole(typed, least, most);
  return <ParsedField {...rest} inputMode="numeric" format={String} parse={parse} />;
}
