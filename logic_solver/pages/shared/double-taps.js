// The server answers within a double tap, so its second half would land on the next screen's
// button, with a fresh token, and make a move that nobody meant.

const MS_APART = 400;
const PIXELS_APART = 16;

/** A control marked `data-repeats` is meant to be tapped again and again. */
export function ignoreDoubleTaps() {
  /** @type {MouseEvent | null} */
  let last = null;
  const onClick = (/** @type {MouseEvent} */ tap) => {
    const isFromAKey = tap.detail === 0;
    const target = /** @type {Element} */ (tap.target);
    const isAnEcho =
      last &&
      tap.timeStamp - last.timeStamp < MS_APART &&
      Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < PIXELS_APART;
    if (isAnEcho && !isFromAKey) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      last = !isFromAKey && target.closest(":is(button, a):not([data-repeats])") ? tap : null;
    }
  };
  addEventListener("click", onClick, { capture: true });
}
