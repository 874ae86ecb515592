// The queue of input, with drops and links. An event has the fields of Go's widget.Event.
"use strict";

{
  const nowhere = { X: -1e4, Y: -1e4 };
  const input = { Pointer: nowhere, Shift: false, Composition: "", Events: [] };
  const drops = [];
  ringcube.input = input;
  ringcube.wake = () => {};

  ringcube.send = (event) => {
    input.Events.push({ At: input.Pointer, ...event });
    ringcube.wake();
  };
  ringcube.takeInput = () => JSON.stringify({ ...input, Events: input.Events.splice(0) });
  ringcube.takeDrop = () => drops.shift();

  // on takes an event before ebiten's canvas can, which would keep every one from the browser.
  ringcube.on = (types, handle) => {
    for (const type of types.split(" ")) {
      const listener = (e) => {
        e.stopPropagation();
        handle(e);
      };
      addEventListener(type, listener, { capture: true, passive: false });
    }
  };
  const on = ringcube.on;

  on("drop", (e) => {
    e.preventDefault();
    drops.push([...e.dataTransfer.files]);
    ringcube.send({ Kind: "drop" });
  });
  addEventListener("hashchange", (e) => ringcube.send({ Kind: "link", Text: e.newURL }));
}
