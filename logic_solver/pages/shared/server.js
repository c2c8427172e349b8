// Talking to the server: single requests, and streams of states that mend themselves.

/** @import { Fault, LeftOpen, Tap } from "./types" */

import { setOffline } from "./notices.js";

const TRIES = 3; // a repeat is harmless: every change quotes a token or an id
const MS_TO_ANSWER = 6000;
const MS_TO_THINK = 120_000;
const MS_OF_SILENCE = 12_000; // the server sends a heartbeat every five seconds
const MS_BETWEEN_TRIES = 700;

export class Refused extends Error {
  /**
   * @param {Fault} fault
   * @param {number} status 0 if the server could not be reached
   */
  constructor(fault, status) {
    super(fault.message);
    this.status = status;
  }
}

/**
 * With a body it is a POST.
 * @param {string} key
 * @param {string} path
 * @param {Tap} [body]
 * @returns {Promise<any>}
 */
export async function request(key, path, body) {
  const isSlow = /\/(ask|make|puzzle|lessons|steps|coaching|folder)\b/.test(`/${path}`);
  for (let tries = 1; ; tries += 1) {
    try {
      const response = await fetch(`api/${path}`, {
        method: body ? "POST" : "GET",
        headers: { Authorization: `Bearer ${key}`, "Content-Type": "application/json" },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(isSlow ? MS_TO_THINK : MS_TO_ANSWER),
      });
      if (!response.ok) throw await refusalIn(response);
      return await response.json();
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
 * @template {{token: string}} State
 */
export class Room {
  /** @type {State | null} */
  state = null;
  #heard = 0;
  #acting = false;

  /**
   * @param {string} key
   * @param {string} path
   * @param {AbortSignal} leaving
   * @param {(state: State) => void} onState
   */
  constructor(key, path, leaving, onState) {
    this.key = key;
    this.path = path;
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
   * @param {Tap} tap
   * @returns {Promise<{state: State, error?: Fault, mending?: Fault, stale?: boolean, supposed?: State, left_open?: LeftOpen} | null>}
   */
  async act(tap) {
    if (this.#acting || !this.state) return null;
    this.#acting = true;
    try {
      const heard = this.#heard;
      const reply = await request(this.key, `${this.path}/act`, {
        token: this.state.token,
        ...tap,
      });
      // Whatever the stream has brought in the meantime is no older, or will soon be followed.
      if (heard === this.#heard) this.#take(reply.state);
      return reply;
    } finally {
      this.#acting = false;
    }
  }

  /** @param {Tap} question */
  ask = (question) => request(this.key, `${this.path}/ask`, question);

  async #listen() {
    const line = new AbortController();
    const hangUp = () => line.abort();
    const untilThen = { signal: line.signal };
    this.leaving.addEventListener("abort", hangUp, untilThen);
    document.addEventListener("visibilitychange", hangUp, untilThen);
    window.addEventListener("offline", hangUp, untilThen);
    let silence = setTimeout(hangUp, MS_OF_SILENCE);
    try {
      const headers = { Authorization: `Bearer ${this.key}` };
      const response = await fetch(`api/${this.path}/watch`, { headers, signal: line.signal });
      if (!response.ok || !response.body) throw await refusalIn(response);
      for await (const event of eventsIn(response.body)) {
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

  /** @param {State} state */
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
