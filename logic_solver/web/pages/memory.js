// What this browser remembers between visits. In a private window it may be nothing.

/** @type {Map<string, string>} */
const thisVisit = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return thisVisit.get(name) ?? localStorage.getItem(`logic ${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`logic ${name}`, value);
  } catch {
    thisVisit.set(name, value);
  }
}

export function hostKey() {
  return recall("host") ?? "";
}

/** 128 random bits, in hexadecimal. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
