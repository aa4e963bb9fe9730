// Times random 15-puzzles in the page, from the change of address to the proved answer on the screen.
// Run by the build target web_bench.
import assert from "node:assert/strict";
import { fewest, fewestJson, launch, open } from "./support.js";

const count = process.argv[2] ?? "40";
const lines = fewest(["shuffle", "4x4", "--seed", "1", "--count", count]);
const lengths = fewestJson(["solve"], lines).map(({ length }) => length);

/** Runs in the page. */
function timeAnswer(board) {
  const start = performance.now();
  return new Promise((done) => {
    let asked = false;
    const observer = new MutationObserver(() => {
      const proved = document.querySelector('.answer[aria-busy="false"] .good');
      asked ||= !proved;
      if (!asked || !proved) return;
      observer.disconnect();
      const length = Number(document.querySelector(".count").textContent);
      done({ length, seconds: (performance.now() - start) / 1000 });
    });
    observer.observe(document.body, { subtree: true, attributes: true, childList: true });
    location.hash = new URLSearchParams({ board });
  });
}

const browser = await launch();
const page = await browser.newPage();
for (const fresh of [true, false]) {
  const times = [];
  for (const [index, board] of lines.split("\n").entries()) {
    if (fresh || index === 0) await open(page);
    await page.locator(".answer .good").waitFor();
    const { length, seconds } = await page.evaluate(timeAnswer, board);
    assert.equal(length, lengths[index]);
    times.push(seconds);
  }
  times.sort((a, b) => a - b);
  const at = (part) => times[Math.floor(part * (times.length - 1))].toFixed(2);
  console.log(
    `${count} random 15-puzzles, ${fresh ? "each in a new page" : "in one page"}:`,
    `median ${at(0.5)} s, 90% within ${at(0.9)} s, slowest ${at(1)} s`,
  );
}
await browser.close();
