// What the program asks of its script in the page and in the worker alike.
// The other scripts add to the same object, which Go knows as platform.Page.
"use strict";

self.ringcube = {};

{
  // A message comes round sooner than the shortest timer.
  const turns = new MessageChannel();
  ringcube.afterATurn = (resume) => {
    turns.port1.onmessage = () => resume();
    turns.port2.postMessage(null);
  };

  let sheet;
  const pen = (families, weight, em) => {
    sheet ??= new OffscreenCanvas(512, 512).getContext("2d", { willReadFrequently: true });
    const named = families.split(",").map((family) => JSON.stringify(family));
    sheet.font = `${weight} ${em}px ${named}, sans-serif`;
    return sheet;
  };

  // glyph returns the ink of a character, and where that lies from the pen.
  ringcube.glyph = (char, families, weight, em, shiftX, shiftY) => {
    const context = pen(families, weight, em);
    const size = context.measureText(char);
    const margin = 2;
    const left = -Math.ceil(size.actualBoundingBoxLeft) - margin;
    const top = -Math.ceil(size.actualBoundingBoxAscent) - margin;
    const width = Math.ceil(size.actualBoundingBoxRight) + margin - left;
    const height = Math.ceil(size.actualBoundingBoxDescent) + margin - top;
    context.clearRect(0, 0, width, height);
    context.fillText(char, shiftX - left, shiftY - top);
    const pixels = context.getImageData(0, 0, width, height).data;
    const ink = new Uint8Array(width * height).map((_, i) => pixels[4 * i + 3]);
    return { left, top, width, height, ink };
  };

  // advance returns the width of a character in ems, or -1 if it measures as the box for a missing one does.
  ringcube.advance = (char, families, weight) => {
    const em = 100;
    const context = pen(families, weight, em);
    const measures = (text) => {
      const m = context.measureText(text);
      return [m.width, m.actualBoundingBoxLeft, m.actualBoundingBoxRight, m.actualBoundingBoxAscent];
    };
    const own = measures(char);
    return String(own) === String(measures("\u{10FFFD}")) ? -1 : own[0] / em;
  };
}
