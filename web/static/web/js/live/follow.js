// What the share link shows while a night is played, on a phone or on a TV.
import { draw, watch } from "./board.js";

// Once the night is closed its link is the saved night's, and the board is gone.
watch(({ status, board }) => (status === 404 ? location.reload() : board && draw(board)));

// Browsers allow all three only after a tap.
document.querySelector("[data-full-screen]")?.addEventListener("click", ({ target }) => {
  target.hidden = true;
  document.documentElement.requestFullscreen?.().catch(() => {});
  const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
  const sound = new AudioContext();
  addEventListener("newlevel", () => {
    const tone = new OscillatorNode(sound, { frequency: 880 });
    tone.connect(sound.destination);
    tone.start();
    tone.stop(sound.currentTime + 1);
  });
});
