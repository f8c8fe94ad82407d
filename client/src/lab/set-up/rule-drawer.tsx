// The rule editor: famous rules, a tick box for each count of neighbours, and the rule written short.
import { countsIn, formatRule, type Rule } from '@deerwood/shared/life/rule';
import { namedRules, parseRule } from '@deerwood/shared/patterns/parse-rule';
import { fail, ok } from '@deerwood/shared/result';
import { Select } from '../../ui/select';
import styles from '../bench/drawers.module.css';
import { text } from '../bench/text';
import type { BenchProps } from '../bench/use-bench';
import { ParsedField } from './parsed-field';

const words = text.rule;
const everyCount = countsIn(-1);
const presets = namedRules.map(({ name, rule }) => ({ value: rule, label: name }));

function readRule(typed: string) {
  const parsed = parseRule(typed);
  return parsed.ok ? ok(parsed.value.rule) : fail(parsed.error.cause);
}

export function RuleDrawer({ bench }: BenchProps) {
  const { rule } = bench.setUp.value;
  const written = formatRule(rule);
  const preset = presets.find(({ value }) => formatRule(value) === written)?.value;
  const adopt = (next: Rule) => formatRule(next) !== written && bench.editor.adjust({ rule: next });
  return (
    <>
      <Select
        label={words.preset}
        options={preset ? presets : [...presets, { value: rule, label: words.own }]}
        value={preset ?? rule}
        onChange={adopt}
      />
      {(['birth', 'survival'] as const).map((part) => (
        <fieldset key={part} class={styles.counts}>
          <legend>{words[part]}</legend>
          {everyCount.map((count) => {
            const barred = part === 'birth' && count === 0;
            return (
              <label key={count} title={barred ? words.noB0 : undefined}>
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
      <p role="status">{words.inWords(countsIn(rule.birth), countsIn(rule.survival))}</p>
      <ParsedField
        label={words.written}
        hint={words.writtenHint}
        value={rule}
        format={formatRule}
        parse={readRule}
        onCommit={adopt}
      />
    </>
  );
}
