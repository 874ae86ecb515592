// The mouse, the wheel and fingers.
"use strict";

{
  const { on, input } = ringcube;

  const modifiers = (e) => ({ Shift: e.shiftKey, Ctrl: e.ctrlKey || e.metaKey });
  const moveTo = (e) => {
    input.Pointer = { X: e.clientX * devicePixelRatio, Y: e.clientY * devicePixelRatio };
    input.Shift = e.shiftKey;
    ringcube.wake();
  };

  const buttons = [0, 2, 1]; // the browser's left, middle and right, as Go numbers them
  let held = null; // the press that has yet to be released

  on("pointerdown", (e) => {
    if (held || e.button >= buttons.length) return;
    e.target.setPointerCapture(e.pointerId);
    ringcube.endComposition();
    moveTo(e);
    held = { id: e.pointerId, Button: buttons[e.button], Touch: e.pointerType !== "mouse" };
    ringcube.send({ Kind: "press", ...held, ...modifiers(e) });
  });
  on("pointermove", (e) => {
    if (held ? held.id === e.pointerId : e.pointerType !== "touch") moveTo(e);
  });
  on("pointerup pointercancel", (e) => {
    if (held?.id !== e.pointerId) return;
    if (e.type === "pointerup") moveTo(e);
    ringcube.send({ Kind: "release", ...held, ...modifiers(e), Cancelled: e.type === "pointercancel" });
    held = null;
  });
  on("mousemove mouseup touchmove", () => {});
  on("mousedown touchstart contextmenu dragover", (e) => e.preventDefault());

  on("wheel", (e) => {
    if (e.ctrlKey) return; // the browser zooms
    e.preventDefault();
    const aNotch = [100, 3, 1][e.deltaMode]; // in pixels, lines or pages
    ringcube.send({ Kind: "scroll", Wheel: (e.deltaX + e.deltaY) / aNotch, ...modifiers(e) });
  });
}
