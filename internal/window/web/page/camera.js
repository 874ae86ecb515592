// The camera. Its pictures go to the program and nowhere else.
"use strict";

ringcube.openCamera = async () => {
  const longerSide = 480; // pixels, as the scanner keeps them
  const frameTime = 80; // ms
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
  const close = () => stream.getTracks().forEach((track) => track.stop());
  const video = Object.assign(document.createElement("video"), { srcObject: stream, muted: true, playsInline: true });
  await video.play().catch((refusal) => {
    close();
    throw refusal;
  });
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

  const nextFrame = async () => {
    await new Promise((resolve) => setTimeout(resolve, frameTime));
    if (!stream.active || document.hidden) throw new Error("ended");
    const scale = longerSide / Math.max(video.videoWidth, video.videoHeight);
    const width = Math.round(video.videoWidth * scale);
    const height = Math.round(video.videoHeight * scale);
    Object.assign(context.canvas, { width, height });
    context.drawImage(video, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  };
  return { nextFrame, close };
};
