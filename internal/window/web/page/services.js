// Storage, files, the clipboard and the address bar.
"use strict";

{
  ringcube.read = (name) => localStorage.getItem("ringcube/" + name);
  ringcube.write = (name, data) => localStorage.setItem("ringcube/" + name, data);

  ringcube.address = location.href.split("#")[0];
  ringcube.showFragment = (fragment) => {
    const address = ringcube.address + (fragment && "#" + fragment);
    if (address !== location.href) history.replaceState({ own: true }, "", address);
    try {
      sessionStorage.setItem(latest, address);
    } catch {} // then a reload goes by the address bar
  };
  // A reload fixes its address before the last save, so the tab remembers the one that went with that.
  const latest = "ringcube/address";
  ringcube.firstLink = () => {
    try {
      return (history.state?.own && sessionStorage.getItem(latest)) || location.href;
    } catch {
      return location.href;
    }
  };
  ringcube.announce = (words) => {
    document.getElementById("notice").textContent = words;
  };

  ringcube.download = (name, bytes) => {
    const keptFor = 60_000; // ms, in which the browser starts on it
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), keptFor);
  };

  ringcube.pick = (extensions, multiple) => new Promise((resolve) => {
    const picker = Object.assign(document.createElement("input"), { type: "file", accept: extensions, multiple });
    picker.onchange = picker.oncancel = () => {
      picker.remove();
      resolve([...picker.files]);
    };
    picker.hidden = true;
    document.body.append(picker); // or Safari may collect it while it is open
    picker.click();
  });

  // The text of a paste is handed over unasked. To read it at any other time needs the user's leave.
  const fresh = 2000; // ms
  ringcube.pasted = { at: -Infinity };
  ringcube.readClipboard = async () =>
    performance.now() - ringcube.pasted.at < fresh ? ringcube.pasted.text : navigator.clipboard.readText();
  ringcube.writeClipboard = async (text) => navigator.clipboard.writeText(text);

  ringcube.setFullscreen = (full) => {
    const change = full ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
    change?.catch(() => {}); // then the classroom fills only the window
  };
}
