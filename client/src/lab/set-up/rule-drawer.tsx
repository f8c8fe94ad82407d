// The rule editor: famous rules, a tick box for each count of neighbours, and the rule written short.
import { locale, t } from '@deerwood/shared/i18n';
import { countsIn, formatRule, type Rule } from '@deerwood/shared/life/rule';
import { parseRule } from '@deerwood/shared/patterns/parse-rule';
import { describeRefusal } from '@deerwood/shared/patterns/refusal';
import { fail, ok } from '@deerwood/shared/result';
import { Select } from '../../ui/select';
import type { BenchProps } from '../bench/use-bench';
import { famousRules } from './famous-rules';
import { ParsedField } from './parsed-field';
import styles from './set-up.module.css';

const everyCount = countsIn(-1);

const legends = {
  birth: t('A deer is born with this many neighbours'),
  survival: t('A deer survives with this many neighbours'),
};

const orList = new Intl.ListFormat(locale, { type: 'disjunction' });
/** The last number in the list decides the plural. */
const listOf = (counts: number[]) => ({ counts: orList.format(counts.map(String)), last: counts.at(-1)! });

const describeBirth = (counts: number[]) =>
  counts.length === 0
    ? t('No deer is ever born.')
    : t('A deer is born with {counts} {last, plural, one {neighbour} other {neighbours}}.', listOf(counts));

const describeSurvival = (counts: number[]) =>
  counts.length === 0
    ? t('No deer ever survives.')
    : t('A deer survives with {counts} {last, plural, one {neighbour} other {neighbours}}.', listOf(counts));

function readRule(typed: string) {
  const parsed = parseRule(typed);
  return parsed.ok ? ok(parsed.value.rule) : fail(describeRefusal(parsed.error));
}

export function RuleDrawer({ bench }: BenchProps) {
  const { rule } = bench.setUp.value;
  const written = formatRule(rule);
  const preset = famousRules.find(({ value }) => formatRule(value) === written)?.value;
  const adopt = (next: Rule) => formatRule(next) !== written && bench.editor.adjust({ rule: next });
  return (
    <>
      <Select
        label={t('Famous rules')}
        options={preset ? famousRules : [...famousRules, { value: rule, label: t('Your own rule') }]}
        value={preset ?? rule}
        onChange={adopt}
      />
      {(['birth', 'survival'] as const).map((part) => (
        <fieldset key={part} class={styles.counts}>
          <legend>{legends[part]}</legend>
          {everyCount.map((count) => {
            const barred = part === 'birth' && count === 0;
            return (
              <label
                key={count}
                title={barred ? t('A birth needs parents, so 0 cannot be chosen.') : undefined}
              >
                {count}
                <input
                  type="checkbox"
                  disabled={barred}
                  checked={countsIn(rule[part]).includes(count)}
                  onChange={() => adopt({ ...rule, [part]: rule[part] ^ (1 << count) })}
                />
              </label>
            );
          })}
        </fieldset>
      ))}
      <p role="status">
        {describeBirth(countsIn(rule.birth))} {describeSurvival(countsIn(rule.survival))}
      </p>
      <ParsedField
        label={t('Written short')}
        hint={t('B is for born, and S is for survives.')}
        value={rule}
        format={formatRule}
        parse={readRule}
        onCommit={adopt}
      />
    </>
  );
}
