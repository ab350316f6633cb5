/**
 * A page translator puts `<font>` elements in the place of text nodes, and Preact goes on writing to
 * the nodes that it took out. So each is put back beside its translation, emptied. Once anything in
 * that element changes, it gets its own words again, for the translator to do afresh.
 */

/** The words of each emptied node. */
const emptied = new WeakMap<Node, string>();

const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';

function putBack({ target, removedNodes, nextSibling }: MutationRecord): void {
  for (const node of removedNodes) {
    if (!(node instanceof Text)) continue;
    // It may have been moved into its translation.
    node.replaceWith(node.cloneNode());
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    if (node.data) emptied.set(node, node.data);
    node.data = '';
  }
}

function untranslate(element: Node): void {
  for (const node of [...element.childNodes]) {
    if (isTranslation(node)) node.remove();
    const words = emptied.get(node);
    if (words) node.nodeValue = words;
    emptied.delete(node);
  }
}

function follow(changes: MutationRecord[], observer: MutationObserver): void {
  const translated = new Set<Node | null>();
  for (const { target, addedNodes } of changes) {
    if ([...addedNodes].some(isTranslation)) translated.add(target);
  }
  const changed = new Set<Node>();
  // Backwards, so that each node finds the neighbour that it had.
  for (const change of changes.reverse()) {
    const { target } = change;
    const element = target instanceof Text ? target.parentNode : target;
    if (translated.has(element)) putBack(change);
    else if (element && !isTranslation(element)) changed.add(element);
    // The words that a node has just been given stand, even if they are none.
    if (!translated.has(element)) emptied.delete(target);
  }
  changed.forEach(untranslate);
  observer.takeRecords();
}

export function allowTranslators(): void {
  new MutationObserver(follow).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}
