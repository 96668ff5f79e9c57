/** Makes an HTML element. Strings among `children` become text nodes, never markup. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Isolating each quoted word keeps a right-to-left one from reordering the sentence around it. */
export const prose = (text: string) =>
  text.split(/(?<=“)(.*?)(?=”)/s).map((part, index) => (index % 2 ? html("bdi", {}, part) : part));
