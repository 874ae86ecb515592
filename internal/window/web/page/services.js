// Storage, files, the clipboard and the address bar.
"use strict";

{
  ringcube.read = (name) => localStorage.getItem("ringcube/" + name);
  ringcube.write = (name, data) => localStorage.setItem("ringcube/" + name, data);

  ringcube.address = location.href.split("#")[0];
  ringcube.showFragment = (fragment) => {
    const address = ringcube.address + (fragment && "#" + fragment);
    if (address !== location.href) history.replaceState(null, "", address);
  };

  ringcube.download = (name, bytes) => {
    const keptFor = 60_000; // ms, in which the browser starts on it
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), keptFor);
  };

  ringcube.pick = (extensions, multiple) => new Promise((resolve) => {
    const picker = Object.assign(document.createElement("input"), { type: "file", accept: extensions, multiple });
    picker.onchange = picker.oncancel = () => resolve([...picker.files]);
    picker.click();
  });

  // The text of a paste is handed over unasked. To read it at any other time needs the user's leave.
  ringcube.pasted = null;
  ringcube.readClipboard = async () => {
    const pasted = ringcube.pasted;
    ringcube.pasted = null;
    return pasted ?? navigator.clipboard.readText();
  };
  ringcube.writeClipboard = async (text) => navigator.clipboard.writeText(text);

  ringcube.setFullscreen = (full) => {
    const change = full ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
    change?.catch(() => {}); // then the classroom fills only the window
  };
}
