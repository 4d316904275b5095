import { element } from "/standin/element.mjs";

/** A plain list of [label, value] rows, for the parts of a sheet that only need to be seen. */
export const facts = (rows) =>
  element(
    "ul.standin-facts",
    {},
    rows.map((cells) =>
      element(
        "li",
        {},
        cells.map((cell) => element("span", {}, [cell])),
      ),
    ),
  );
