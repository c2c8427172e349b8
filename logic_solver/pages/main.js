// The router: it opens the page that the address names after its #. Keys go there too, since a
// browser never sends that part to a server.

import { homePage, rulesPage } from "./home/page.js";
import { joinPage, newTablePage } from "./play/new-table.js";
import { playPage } from "./play/page.js";
import { makePuzzle, puzzlePage, puzzlesPage } from "./puzzles/page.js";
import { button, byId, draw, h } from "./shared/dom.js";
import { ignoreDoubleTaps } from "./shared/double-taps.js";
import { hostKey, recall, remember } from "./shared/memory.js";
import { closeSheet, setOffline } from "./shared/notices.js";
import { topBar } from "./shared/parts.js";

let visit = new AbortController();

/**
 * A large page is fetched when it is first wanted, so that the first screen comes sooner.
 * @template Module
 * @param {Promise<Module>} module
 * @param {AbortSignal} leaving
 */
async function fetched(module, leaving) {
  const parts = await module.catch(() => {
    throw new NotFetched("The server did not answer.");
  });
  leaving.throwIfAborted();
  return parts;
}

/** A browser never retries a module that failed to load, so the page must be reloaded. */
class NotFetched extends Error {}

/** @param {AbortSignal} leaving */
async function openPage(leaving) {
  const [page, ...rest] = location.hash.slice(1).split("/");
  const [name = "", part] = rest;
  if (page === "host") {
    remember("host", name);
    return location.replace(recall("has seen the rules") ? "#home" : "#rules");
  }
  if (page === "rules") return rulesPage();
  if (page === "join") return joinPage(name, leaving);
  if (page === "seat" && part === "review") {
    const links = { back: `#seat/${name}`, here: `#seat/${name}/review` };
    const { reviewPage } = await fetched(import("./review/page.js"), leaving);
    return reviewPage(name, "seat", links, rest.slice(2), leaving);
  }
  if (page === "seat") return playPage(name, "seat", leaving);
  if (!hostKey())
    throw new Error("Open the link that the server printed, or ask the host to invite you.");
  if (page === "keep") {
    const { keepPage } = await fetched(import("./keep/page.js"), leaving);
    return keepPage(decodeURIComponent(name), leaving);
  }
  if (page === "review") {
    const links = { back: "#", here: `#review/${name}`, log: `#keep/${name}` };
    const { reviewPage } = await fetched(import("./review/page.js"), leaving);
    return reviewPage(hostKey(), `logs/${name}`, links, rest.slice(1), leaving);
  }
  if (page === "puzzles") return puzzlesPage();
  if (page === "daily" || page === "fresh") return makePuzzle(page === "daily", rest, leaving);
  if (page === "puzzle") return puzzlePage(decodeURIComponent(name), leaving);
  if (page === "learn") {
    const { coursePage } = await fetched(import("./course/page.js"), leaving);
    return coursePage(rest, leaving);
  }
  if (page === "table") return playPage(hostKey(), `tables/${name}`, leaving);
  return page === "new" ? newTablePage() : homePage(leaving);
}

async function route() {
  visit.abort();
  visit = new AbortController();
  const leaving = visit.signal;
  closeSheet();
  setOffline(false);
  byId("page").replaceChildren(h("p", { class: "quiet loading" }, "Loading…"));
  scrollTo(0, 0);
  try {
    await openPage(leaving);
  } catch (error) {
    if (leaving.aborted) return;
    setOffline(false);
    const message = h("p", { class: "warning" }, /** @type {Error} */ (error).message);
    const tryAgain = error instanceof NotFetched ? () => location.reload() : route;
    draw(
      topBar("Logic", hostKey() ? "#home" : null),
      h("div", { class: "stack" }, message, button("Try again", tryAgain)),
    );
  }
}

ignoreDoubleTaps();
addEventListener("hashchange", route);
route();
