/** @import {DayAtSea, VoyageEntry} from "#wire" */
/** @import {Context, Panel} from "../context.mjs" */
/** @import {Host} from "./host.mjs" */
import { html, nothing, svg } from "lit-html";
import { recentOutcomes } from "../log.mjs";
import { actionButton } from "../pieces/button.mjs";
import { dropdown } from "../pieces/fields.mjs";
import { meter } from "../pieces/meter.mjs";
import { readOnlyNotice } from "../pieces/notice.mjs";
import { tag } from "../pieces/tag.mjs";
import { portButton, portRepairs } from "../places/port.mjs";
import { Preview } from "../preview.mjs";
import { duties } from "./duties.mjs";
import { helm } from "./helm.mjs";
import { shipLog } from "./log.mjs";
import { forecastOf, settingOut } from "./setting-out.mjs";

/** @type {(one: [string, VoyageEntry], other: [string, VoyageEntry]) => number} */
const latestFirst = ([, one], [, other]) =>
  Number(one.status === "ended") - Number(other.status === "ended") ||
  other.departed_at - one.departed_at;

/**
 * One voyage at a time, beginning with the latest.
 * @param {Host} [host]
 * @returns {Panel}
 */
export function voyagesPage(host = {}) {
  const [forecast, log] = [new Preview("voyage.forecast"), new Preview("voyage.log")];
  /** @type {Panel | null} */
  let form = null;
  /** @type {string[]} */
  let listed = [];

  return (context) => {
    const { view, isGm, t, recall, remember } = context;
    if (!view.campaign.clock) return readOnlyNotice(context);
    if (form) return form(context);

    /** @type {(panel: Panel | null, chosen?: string) => void} */
    function show(panel, chosen = recall("chosen", "")) {
      form = panel;
      remember("chosen", chosen);
    }

    const voyages = Object.entries(view.voyages).sort(latestFirst);
    // The one on show stays under the user's hand. Only one that has ended gives way to a new one.
    const kept = voyages.find(([key]) => key === recall("chosen", ""));
    const fresh = kept?.[1].status === "ended" && voyages.find(([key]) => !listed.includes(key));
    const [id = "", voyage] = fresh || kept || voyages[0] || [];
    listed = Object.keys(view.voyages);
    if (id && id !== recall("chosen", "")) remember("chosen", id);
    const options = voyages.map(([value, each]) => ({
      value,
      label: t("voyage.title", { name: each.name, destination: each.destination }),
    }));
    const underWay = voyage?.status === "under_way";
    forecast.follow(context, underWay ? { voyage: id } : null);
    const begin = actionButton(context, {
      key: "new",
      label: t("voyage.new"),
      icon: "plus",
      look: voyage ? undefined : "primary",
      blocked: Object.keys(view.vehicles).length ? null : { key: "ui.voyage.no_vehicle" },
      run: () => show(settingOut(host, (started) => show(null, started))),
    });
    const choice = {
      label: t("tab.voyages"),
      value: id,
      options,
      set: remember.bind(null, "chosen"),
    };
    return html`
      ${readOnlyNotice(context)}
      <header class="cp-actions">
        <h2 class="cp-title cp-grow">${options.find(({ value }) => value === id)?.label ?? t("tab.voyages")}</h2>
        ${voyages.length > 1 ? dropdown(choice) : nothing} ${isGm ? begin : nothing}
      </header>
      ${
        voyage
          ? html`${chart(context, voyage)} ${portRepairs(context, voyage.vehicle)} ${forecastOf(context, forecast.answer)}
              ${voyage.gm ? helm(context, host, id, voyage, voyage.gm, portButton(context, voyage.vehicle, show, "primary")) : nothing}
              ${underWay ? duties(context, id, voyage) : nothing}
              ${shipLog(context, host, log, id, voyage)}`
          : html`<p class="cp-empty">${t(isGm ? "voyage.empty_gm" : "voyage.empty")}</p>`
      }
      ${voyage || isGm ? recentOutcomes(context, "voyages") : nothing}`;
  };
}

/**
 * @param {Context} context
 * @param {VoyageEntry} voyage
 */
function chart(context, voyage) {
  const { t } = context;
  const { status, days, about_days: about, made, miles, supply, days_of_food: food } = voyage;
  const progress = t("voyage.made", { made, miles });
  const stores = t(food === null ? "voyage.supply" : "voyage.food", { supply, days: food ?? 0 });
  const stage = status === "under_way" && about === null ? "adrift" : status;
  const day = status === "under_way" ? days + 1 : days;
  return html`
    <div class="cp-box cp-stack">
      <p class="cp-actions">
        <b class="cp-title cp-grow">${t(`voyage.status.${stage}`, { day, about: about ?? 0 })}</b>
        ${voyage.paused ? tag(t("voyage.paused"), "open") : nothing}
      </p>
      <ol class="cp-wake">${voyage.recent.map((each) => wake(context, each))}</ol>
      <div><small>${progress}</small>${meter([["held", made]], miles, progress)}</div>
      <div>
        <small>${stores}</small>
        ${food === null ? nothing : meter([["health", food]], Math.max(food, (about ?? 0) - days), stores, about ? [about - days] : [])}
      </div>
    </div>`;
}

/**
 * A day's weather, under a bar as tall as the way that it made.
 * @param {Context} context
 * @param {DayAtSea} day
 */
function wake({ t, text }, { day, weather, share, miles, troubles }) {
  const name = weather ?? text({ key: "voyage.log.idle" });
  const bar = svg`<rect y="${100 - share * 100}%" width="100%" height="100%" />`;
  return html`
    <li title=${t("voyage.day", { day, name, miles })} ?data-trouble=${troubles.length}>
      <svg aria-hidden="true">${bar}</svg><small>${name}</small>
      ${troubles.map((each) => html`<small>${text(each)}</small>`)}
    </li>`;
}
