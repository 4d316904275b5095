// The map, drawn in HTML. Source: client/canvas/board.d.mts, layers/tokens.d.mts and
// placeables/token.d.mts. Click selects, Shift adds, a right click opens the HUD, and a double
// click opens the sheet. Only an owner may select a token, or drag it by whole squares.
import { element } from "../element.mjs";
import { during } from "../game.mjs";
import { Hooks } from "../hooks.mjs";
import { provide, Strict, strict } from "../strict.mjs";
import { TokenHUD } from "./token-hud.mjs";

const SCALE = 0.7;
const board = document.getElementById("board");
const placeables = new Map();
const controlled = new Set();

function position(node, { x, y, width, height }) {
  const box = { left: x, top: y, width, height };
  for (const [side, pixels] of Object.entries(box)) node.style[side] = `${pixels * SCALE}px`;
  return node;
}

export class Token extends Strict {
  constructor(document) {
    super();
    this.document = document;
    this.node = element("div.token", {
      "data-token-id": document.id,
      onclick: ({ shiftKey }) => {
        if (shiftKey && this.controlled) this.release();
        else this.control({ releaseOthers: !shiftKey });
      },
      onpointerdown: (event) => this.#drag(event),
      ondblclick: () => this.actor?.sheet.render({ force: true }),
      oncontextmenu: (event) => {
        event.preventDefault();
        if (this.control({ releaseOthers: !this.controlled })) tokens.hud.bind(this);
      },
    });
  }

  get id() {
    return this.document.id;
  }

  get name() {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get isOwner() {
    return this.document.isOwner;
  }

  get controlled() {
    return controlled.has(this);
  }

  /** As on a scene without Token Vision, which is not modelled. */
  get isVisible() {
    return !this.document.hidden || game.user.isGM;
  }

  control({ releaseOthers = true } = {}) {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    this.#setControlled(true);
    return true;
  }

  release() {
    if (tokens.hud.object === this) tokens.hud.close();
    this.#setControlled(false);
  }

  #drag(from) {
    if (from.button || !this.isOwner) return;
    const drop = (to) => {
      const { size } = this.document.parent.grid;
      const snap = (pixels) => Math.round(pixels / SCALE / size) * size;
      const [right, down] = [snap(to.clientX - from.clientX), snap(to.clientY - from.clientY)];
      if (!right && !down) return;
      for (const { document } of this.controlled ? controlled : [this]) {
        document.move({ x: document.x + right, y: document.y + down }, { method: "dragging" });
      }
    };
    window.addEventListener("pointerup", drop, { once: true });
  }

  #setControlled(state) {
    if (this.controlled === state) return;
    controlled[state ? "add" : "delete"](this);
    this.node.classList.toggle("controlled", state);
    Hooks.callAll("controlToken", this, state);
  }

  refresh() {
    const { x, y, width, height, name, hidden, parent } = this.document;
    const { size } = parent.grid;
    Object.assign(this.node, { textContent: name, hidden: hidden && !game.user.isGM });
    position(this.node, { x, y, width: width * size, height: height * size });
  }
}

/** A token's `sort` is its z-index among those at its elevation (documents/token.d.mts). */
function sortChildren() {
  const inOrder = [...placeables].sort(
    ([, { document: a }], [, { document: b }]) => a.elevation - b.elevation || a.sort - b.sort,
  );
  placeables.clear();
  for (const entry of inOrder) placeables.set(...entry);
}

const tokens = strict("canvas.tokens", {
  objects: strict("canvas.tokens.objects", { sortChildren }),
  hud: new TokenHUD(),
  get: (id) => placeables.get(id),
  get placeables() {
    return [...placeables.values()];
  },
  get controlled() {
    return [...controlled];
  },
  releaseAll() {
    for (const token of controlled) token.release();
  },
});

function draw() {
  const { scene } = canvas;
  for (const [id, token] of placeables) {
    if (scene.tokens.has(id)) continue;
    token.release();
    placeables.delete(id);
  }
  for (const token of scene.tokens) {
    if (!placeables.has(token.id)) placeables.set(token.id, new Token(token));
    placeables.get(token.id).refresh();
  }
  sortChildren();
  const regions = scene.regions.contents.flatMap(({ name, shapes }) =>
    shapes.map((shape) => position(element("div.region", {}, [name]), shape)),
  );
  const walls = scene.walls.map(({ c: [x, y, x1, y1] }) => {
    const node = position(element("div.wall"), { x, y, width: Math.hypot(x1 - x, y1 - y) });
    node.style.rotate = `${Math.atan2(y1 - y, x1 - x)}rad`;
    return node;
  });
  board.style.backgroundSize = `${scene.grid.size * SCALE}px `.repeat(2);
  board.replaceChildren(...regions, ...walls, ...tokens.placeables.map((token) => token.node));
}

async function drawScene(scene) {
  canvas.scene = scene;
  draw();
  Hooks.call("canvasReady", canvas);
}

// Source: layers/controls.d.mts and interaction/ruler/base-ruler.d.mts. Tests set its path.
const ruler = strict("canvas.controls.ruler", {
  path: [],
  reset() {
    this.path = [];
  },
});
const controls = strict("canvas.controls", { ruler });

provide("canvas", { ready: false, scene: null, tokens, controls, draw: drawScene });
provide("game", { canvas });
provide("foundry.canvas.placeables", { Token });

during("canvas", () => {
  Object.assign(canvas, { scene: game.scenes.active, ready: true });
  draw();
  for (const action of ["create", "update", "delete"]) {
    for (const name of ["Token", "Region", "Wall"]) Hooks.on(action + name, draw);
  }
  // A click is the button going down, so a drop is none (canvas/interaction/mouse-handler.d.mts).
  board.addEventListener("pointerdown", ({ target }) => target === board && tokens.releaseAll());
  Hooks.call("canvasReady", canvas);
});
