// Keeps text changing under Chrome's page translation. The translator swaps each text node for a `<font>`, after
// which Preact would update and remove nodes that are no longer in the page. So each swapped node is put back,
// empty, before its translation. When anything touches it, the translation goes, and Chrome makes a new one.

const isFont = (node: Node | null): node is HTMLElement => node?.nodeName === 'FONT';
const isText = (node: Node): node is Text => node instanceof Text;

export function keepTranslatedTextLive(root: Element): void {
  /** The emptied nodes behind each translation, with their words. One may stand for several neighbours. */
  const originals = new WeakMap<HTMLElement, Map<Text, string>>();
  const translations = new WeakMap<Node, HTMLElement>();

  function keepBehind(font: HTMLElement, text: Text): void {
    originals.set(font, (originals.get(font) ?? new Map()).set(text, text.data));
    translations.set(text, font);
    text.data = '';
    font.before(text);
    observer.observe(text, { characterData: true });
  }

  /** `rewritten` nodes hold newer words than were kept for them. */
  function dropTranslation(font: HTMLElement, rewritten: Set<Node>): void {
    for (const [text, words] of originals.get(font) ?? []) {
      if (!rewritten.has(text)) text.data = words;
      translations.delete(text);
    }
    originals.delete(font);
    font.remove();
  }

  const observer = new MutationObserver((records) => {
    const rewritten = new Set(records.map(({ target }) => target));
    const added = new Set(records.flatMap(({ addedNodes }) => [...addedNodes]));
    for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      for (const node of [target, ...removedNodes]) {
        const translation = translations.get(node);
        const font = [...addedNodes, previousSibling, nextSibling]
          .filter(isFont)
          .find((each) => added.has(each));
        if (translation) dropTranslation(translation, rewritten);
        else if (font?.isConnected && isText(node) && !node.isConnected) keepBehind(font, node);
        else if (node !== target && isFont(node) && originals.has(node)) {
          // "Show original" has put copies in the translation's place.
          for (const copy of [...addedNodes].filter(isText)) if (!translations.has(copy)) copy.remove();
          dropTranslation(node, rewritten);
        }
      }
    }
    // These are the changes made just now.
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, subtree: true });
}
