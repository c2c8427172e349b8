// Talking to the server: single requests, and streams of states that mend themselves.

/** @import { Fault, Keep, Play, Replies, Request, WatchLog, WatchTable } from "./types" */

import { setOffline } from "./notices.js";

const TRIES = 3; // a repeat is harmless: every change quotes a token or an id
const MS_TO_ANSWER = 6000;
const MS_TO_THINK = 120_000;
const MS_OF_SILENCE = 12_000; // the server sends a heartbeat every five seconds
const MS_BETWEEN_TRIES = 700;
const TAPS = ["keep", "play", "join", "open_table", "seat_bot", "close_table"];

export class Refused extends Error {
  /**
   * @param {Pick<Fault, "message">} fault
   * @param {number} status 0 if the server could not be reached
   */
  constructor(fault, status) {
    super(fault.message);
    this.status = status;
  }
}

/**
 * @param {string} key
 * @param {Request} body
 * @param {AbortSignal} signal
 */
async function post(key, body, signal) {
  const headers = { Authorization: `Bearer ${key}`, "Content-Type": "application/json" };
  const response = await fetch("api", {
    method: "POST",
    headers,
    body: JSON.stringify(body),
    signal,
  });
  if (!response.ok) throw await refusalIn(response);
  return response;
}

/**
 * @template {Request} Asked
 * @param {string} key
 * @param {Asked} body
 * @returns {Promise<Replies[Asked["type"]]>}
 */
export async function request(key, body) {
  const patience = TAPS.includes(body.type) ? MS_TO_ANSWER : MS_TO_THINK;
  for (let tries = 1; ; tries += 1) {
    try {
      return await (await post(key, body, AbortSignal.timeout(patience))).json();
    } catch (error) {
      if (error instanceof Refused) throw error;
      if (tries === TRIES) {
        throw new Refused({ message: "The server did not answer. Look again when it is back." }, 0);
      }
      await pause(MS_BETWEEN_TRIES);
    }
  }
}

/** @param {Response} response */
async function refusalIn(response) {
  const body = await response.json().catch(() => null);
  return new Refused(body?.error ?? { message: "The server failed." }, response.status);
}

/**
 * A notebook or a table. It is watched until `leaving`, but not while the page is hidden.
 * @template {WatchLog | WatchTable} Watch
 */
export class WatchedGame {
  /** @type {Replies[Watch["type"]] | null} */
  state = null;
  #heard = 0;
  #acting = false;

  /**
   * @param {string} key
   * @param {Watch} watching
   * @param {AbortSignal} leaving
   * @param {(state: Replies[Watch["type"]]) => void} onState
   */
  constructor(key, watching, leaving, onState) {
    this.key = key;
    this.watching = watching;
    this.leaving = leaving;
    this.onState = onState;
  }

  /** It ends when the page is left, and throws if the server refuses for good. */
  async watch() {
    while (!this.leaving.aborted) {
      try {
        if (!document.hidden) await this.#listen();
      } catch (error) {
        if (error instanceof Refused && error.status < 500 && error.status !== 429) throw error;
      }
      if (this.leaving.aborted) return;
      if (!document.hidden) setOffline(true);
      await pause(MS_BETWEEN_TRIES);
    }
  }

  /**
   * Null for a second tap that comes while the first is on its way.
   * @template {Keep | Play} Tap
   * @param {Tap} tap
   * @returns {Promise<Replies[Tap["type"]] | null>}
   */
  async act(tap) {
    if (this.#acting) return null;
    this.#acting = true;
    try {
      const heard = this.#heard;
      const reply = await request(this.key, tap);
      // Whatever the stream has brought in the meantime is no older, or will soon be followed.
      if (heard === this.#heard) this.#take(/** @type {Replies[Watch["type"]]} */ (reply.state));
      return reply;
    } finally {
      this.#acting = false;
    }
  }

  async #listen() {
    const line = new AbortController();
    const hangUp = () => line.abort();
    const untilThen = { signal: line.signal };
    this.leaving.addEventListener("abort", hangUp, untilThen);
    document.addEventListener("visibilitychange", hangUp, untilThen);
    window.addEventListener("offline", hangUp, untilThen);
    let silence = setTimeout(hangUp, MS_OF_SILENCE);
    try {
      const { body } = await post(this.key, this.watching, line.signal);
      for await (const event of body ? eventsIn(body) : []) {
        clearTimeout(silence);
        silence = setTimeout(hangUp, MS_OF_SILENCE);
        setOffline(false);
        if (event.startsWith("data: ")) {
          this.#heard += 1;
          this.#take(JSON.parse(event.slice("data: ".length)));
        }
      }
    } finally {
      clearTimeout(silence);
      hangUp();
    }
  }

  /** @param {Replies[Watch["type"]]} state */
  #take(state) {
    if (this.leaving.aborted) return;
    this.state = state;
    this.onState(state);
  }
}

/** @param {ReadableStream<Uint8Array>} stream */
async function* eventsIn(stream) {
  const reader = stream.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unfinished = events.pop() ?? "";
    yield* events;
  }
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
