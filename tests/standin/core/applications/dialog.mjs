// Source: client/applications/api/dialog.d.mts. A dismissed dialog resolves to null.
// biome-ignore-all lint/complexity/noThisInStatic: subclasses inherit these static methods
import { cleanHTML } from "../data/strings.mjs";
import { element, icon } from "../element.mjs";
import { localize } from "../localization.mjs";
import { provide } from "../strict.mjs";
import { ApplicationV2 } from "./application.mjs";
import { FormDataExtended } from "./form-data.mjs";

class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    content: "",
    form: { closeOnSubmit: true },
  };

  static wait({ rejectClose = false, close, render, ...config }) {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true });
    });
  }

  static confirm({ yes, no, buttons = [], ...config } = {}) {
    const answers = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config } = {}) {
    const answer = { action: "ok", label: "Confirm", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [answer, ...buttons] });
  }

  static input({ ok, ...config } = {}) {
    const callback = (_event, button) => new FormDataExtended(button.form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  async _renderHTML() {
    const { content, buttons } = this.options;
    if (!buttons?.length) throw new Error("You must define at least one entry in config.buttons");
    const innerHTML = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const onsubmit = (event) => this._onSubmit(event.submitter, event);
    const footer = buttons.map(({ action, label, icon: name, default: autofocus = false }) =>
      element("button", { "data-action": action, autofocus }, [icon(name), localize(label)]),
    );
    return element("form.dialog-form.standard-form", { onsubmit }, [
      element("div.dialog-content.standard-form", { innerHTML }),
      element("footer.form-footer", {}, footer),
    ]);
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  async _onFirstRender() {
    if (this.options.modal) this.element.showModal();
    else this.element.show();
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons.find(({ action }) => action === target.dataset.action);
    const result = (await button.callback?.(event, target, this)) ?? button.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }
}

provide("foundry.applications.api", { DialogV2 });
