// Source: common/utils/helpers.d.mts.
import { provide } from "../strict.mjs";

function debounce(callback, delay) {
  let timer;
  const cancel = () => clearTimeout(timer);
  function debounced(...args) {
    cancel();
    timer = setTimeout(() => callback.apply(this, args), delay);
  }
  return Object.assign(debounced, { cancel });
}

provide("foundry.utils", { debounce });
