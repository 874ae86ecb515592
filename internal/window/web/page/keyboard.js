// Keys, input methods and the keyboard of a phone.
"use strict";

{
  const { on, send, input } = ringcube;

  let typing = false; // a field has the keyboard

  // With Ctrl, only these are the program's. V arrives as a paste.
  const editing = "ACXYZ";
  const chordsOfTheBrowser = [..."BDEFGHIJKLMNOPQRSTUW0"].map((key) => "Ctrl+" + key);
  ringcube.reserved = [...chordsOfTheBrowser, "F11"];

  const named = {
    ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Home: "Home", End: "End",
    PageUp: "PgUp", PageDown: "PgDn", Enter: "Enter", Escape: "Esc", Tab: "Tab",
    Backspace: "Backspace", Delete: "Delete",
  };
  const switchesTabs = ["Tab", "PageUp", "PageDown"]; // with Ctrl
  const repeats = ["←", "→", "↑", "↓", "Backspace", "Delete", "Tab", "Z", "Y"];
  const marks = { Semicolon: ";", Comma: ",", Period: ".", Slash: "/" };
  const placeOf = (e) => marks[e.code] ?? e.code.match(/^(?:Key|Digit)(.)$/)?.[1].toLowerCase() ?? "";

  // eventOf returns null for a key that is left to the browser or to an input method.
  const eventOf = (e) => {
    const takenByInputMethod = 229;
    const altGraph = e.getModifierState("AltGraph");
    const ctrl = (e.ctrlKey || e.metaKey) && !altGraph;
    if (e.isComposing || e.keyCode === takenByInputMethod || (e.altKey && !altGraph && !typing)) return null;
    if (named[e.key]) {
      return ctrl && switchesTabs.includes(e.key) ? null : { Kind: "key", Key: named[e.key], Ctrl: ctrl };
    }
    if ([...e.key].length !== 1) return null;
    if (!ctrl) return e.altKey && !altGraph ? null : { Kind: "type", Text: e.key, Code: placeOf(e), Repeat: e.repeat };
    const letter = (/^[ -~]$/.test(e.key) ? e.key : placeOf(e)).toUpperCase();
    const opensTools = e.shiftKey && letter !== "Z";
    return letter && editing.includes(letter) && !opensTools ? { Kind: "key", Key: letter, Ctrl: true } : null;
  };

  on("keydown keyup", (e) => {
    input.Shift = e.shiftKey;
    ringcube.wake();
    const event = e.type === "keydown" && eventOf(e);
    if (!event) return;
    e.preventDefault();
    if (!e.repeat || event.Text || repeats.includes(event.Key)) send({ ...event, Shift: e.shiftKey });
  });

  on("paste", (e) => {
    e.preventDefault();
    ringcube.pasted = { text: e.clipboardData.getData("text/plain"), at: performance.now() };
    send({ Kind: "key", Key: "V", Ctrl: true });
  });

  // While a field has the keyboard, an unseen input has the browser's focus. That is what opens a phone's keyboard
  // and switches an input method on. It holds a filler, since some keyboards tell of Backspace only by deleting.
  const typist = document.getElementById("typist");
  const filler = " ";

  const handOver = () => {
    const typed = typist.value;
    typist.value = filler;
    input.Composition = "";
    if (typed === "") send({ Kind: "key", Key: "Backspace" });
    for (const char of typed.replace(filler, "")) send({ Kind: "type", Text: char });
    ringcube.wake();
  };
  typist.addEventListener("compositionend", handOver);
  typist.addEventListener("input", (e) => {
    if (!e.isComposing) return handOver();
    input.Composition = typist.value.replace(filler, "");
    ringcube.wake();
  });
  typist.value = filler;

  ringcube.endComposition = () => {
    if (input.Composition) typist.blur();
  };

  // Some phones open their keyboard only for a focus that is given during a touch. They pan to keep the caret in sight.
  let touching = false;
  addEventListener("touchstart", () => (touching = true), true);
  on("touchend touchcancel", () => {
    touching = false;
    if (!typing) return;
    typist.blur();
    typist.focus();
  });

  ringcube.placeTypist = (hasCaret, x, y, height) => {
    const begins = hasCaret && !typing;
    typing = hasCaret;
    const points = (pixels) => pixels / devicePixelRatio + "px";
    if (typing) Object.assign(typist.style, { left: points(x), top: points(y), height: points(height) });
    if (begins && !touching) typist.focus();
    if (!typing) typist.blur();
  };
}
