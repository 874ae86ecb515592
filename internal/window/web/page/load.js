// Fetches the program and runs it. What the build found is in build.js.
"use strict";

{
  const cover = document.getElementById("cover");
  const progress = document.getElementById("progress");
  const language = navigator.languages.map((locale) => locale.split("-")[0]).find((base) => build.words[base]) ?? "en";
  document.documentElement.lang = language;

  const say = (message) => {
    document.getElementById("message").textContent = build.words[language][message];
    progress.hidden = message !== "loading";
    cover.hidden = false;
  };

  const hasWebGL = () => {
    const context = document.createElement("canvas").getContext("webgl2");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    return context !== null;
  };

  // The file is packed already, since a host may not compress it.
  const compile = async () => {
    const response = await fetch(build.program);
    if (!response.ok) throw new Error(response.statusText);
    const counter = new TransformStream({
      transform(chunk, onward) {
        progress.value += chunk.length / build.programSize;
        onward.enqueue(chunk);
      },
    });
    const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
  };

  ringcube.connect = (wake, save) => {
    ringcube.wake = wake;
    addEventListener("pagehide", () => save());
    document.addEventListener("visibilitychange", () => document.hidden && save());
  };

  let shown = false;
  ringcube.frameDone = (...caret) => {
    ringcube.placeTypist(...caret);
    if (shown) return;
    shown = true;
    setTimeout(() => { // by then the frame has been drawn
      cover.hidden = true;
      performance.mark("first frame");
      navigator.serviceWorker?.register("offline.js").catch(() => {}); // then the page needs the network
    });
  };

  const run = async () => {
    if (!hasWebGL()) return say("noWebGL");
    if (![self.WebAssembly, self.DecompressionStream, self.OffscreenCanvas].every(Boolean)) return say("tooOld");
    say("loading");
    try {
      ringcube.program = await compile();
    } catch {
      return say("notLoaded");
    }
    ringcube.startWorker();
    const go = new Go();
    try {
      await go.run(await WebAssembly.instantiate(ringcube.program, go.importObject));
    } finally {
      say("stopped");
    }
  };
  run();
}
