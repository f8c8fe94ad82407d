// A message with elements inside it, so that a translator still sees the whole sentence.
import { type ArgumentsOf, translate } from '@deerwood/shared/i18n';
import type { ComponentChildren, VNode } from 'preact';

type TagsOf<Message> = Message extends `${string}</${infer Tag}>${infer Rest}` ? Tag | TagsOf<Rest> : never;
type Wrap = (children: ComponentChildren) => VNode;
type Parts<Message> = Record<ArgumentsOf<Message>, string | number | VNode> & Record<TagsOf<Message>, Wrap>;

/** Stands for `<` in a value while tags are read, so that a typed name is never taken for one. */
const typedBracket = '\ufdd0';

/** Like `t`. An argument may be an element, and each `<tag>words</tag>` is wrapped by the function of its name. */
export function rich<Message extends string>(message: Message, parts: Parts<Message>): ComponentChildren {
  const named: Record<string, string | number | VNode | Wrap> = parts;
  const values = Object.entries(named).map(([name, part]) => {
    if (typeof part === 'object') return [name, `<${name}></${name}>`];
    return [name, typeof part === 'string' ? part.replaceAll('<', typedBracket) : part];
  });

  function elementsOf(text: string): ComponentChildren[] {
    const [, before, name, inside, after] = /^(.*?)<(\w+)>(.*?)<\/\2>(.*)$/s.exec(text) ?? [];
    if (!name) return text ? [text.replaceAll(typedBracket, '<')] : [];
    const part = named[name];
    const element = typeof part === 'function' ? part(elementsOf(inside!)) : part;
    return [...elementsOf(before!), element, ...elementsOf(after!)];
  }
  return elementsOf(translate(message, Object.fromEntries(values)));
}
