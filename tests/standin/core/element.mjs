/** Builds an element from "tag.class.class", its properties or dashed attributes, and children. */
export function element(selector, properties = {}, children = []) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-")) node.setAttribute(name, value);
    else node[name] = value;
  }
  node.append(...children);
  return node;
}

export const icon = (className) => element("i", { className: className || "", inert: true });
