import assert from "node:assert/strict";
import { choose, eventually, fewestJson, HARD_24, open, pageTest, PHONE, press, shows } from "./support.js";

const CLASSIC = { view: "search", board: "2,0,3/1,8,4/7,6,5", goal: "spiral" };

const labels = (page, list) =>
  page.getByRole("list", { name: list, exact: true }).locator("li b").allTextContents();
const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
const number = (text) => Number(text.replace(/[≤,]/g, ""));

/** The tree, once it has been painted. */
async function painted(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return picture(page);
}

pageTest("every algorithm ends as the command's trace does", async (page) => {
  const board = "4,1,3/7,2,6/5,8,0";
  await open(page, { view: "search", board, heuristic: "misplaced", weight: 2, order: "uldr" });
  for (const [name, algorithm, ...options] of [
    ["Breadth-first", "bfs"],
    ["Bidirectional", "bidirectional"],
    ["Iterative deepening", "iddfs"],
    ["Greedy", "greedy", "--heuristic", "misplaced"],
    ["A*", "astar", "--heuristic", "misplaced", "--weight", "2"],
    ["IDA*", "idastar", "--heuristic", "misplaced", "--weight", "2"],
  ]) {
    const { length, expanded, generated } = fewestJson([
      "trace",
      board,
      "--order",
      "uldr",
      "--algorithm",
      algorithm,
      ...options,
    ]).at(-1);
    await choose(page, "Algorithm", name);
    const proof = options.length ? "not proved" : "proved";
    await shows(
      page,
      ".result",
      `Finds ${length} moves, ${proof} fewest. It expands ${expanded} nodes and generates ${generated}. `,
    );
    await shows(page, ".step .hint", new RegExp(`^${expanded} expanded, ${generated} generated`));
  }
});

pageTest(
  "steps go forwards and back, with the queue and the duplicates",
  async (page) => {
    await open(page, { ...CLASSIC, algorithm: "bfs", step: 0 });
    await eventually(() => labels(page, "Queue"), ["#0"]);
    await press(page, "Step forward");
    await eventually(() => labels(page, "This step"), ["#0", "→ #1", "↓ #2", "← #3"]);
    const small = await painted(page);
    await press(page, "Step forward");
    await shows(page, ".step h2", "Expand #1");
    assert.deepEqual(await labels(page, "Queue"), ["#2", "#3", "#4"]);
    await shows(page, "[aria-label=Duplicates]", /^#1 ←.*= #0$/);
    assert.notEqual(await painted(page), small);
    await press(page, "Step back");
    await eventually(() => labels(page, "Queue"), ["#1", "#2", "#3"]);
    assert.deepEqual(await labels(page, "Duplicates"), []);
    assert.equal(await painted(page), small);
    await press(page, "Speed 1×");
    await press(page, "Play");
    await shows(page, ".step h2", "#17 is the goal");
  },
  { reducedMotion: "reduce" },
);

pageTest("the head of the queue is always what the library expands next", async (page) => {
  for (const algorithm of ["greedy", "astar"]) {
    await open(page, {
      view: "search",
      board: "1,2,3/8,5,6/4,7,0",
      algorithm,
      heuristic: "manhattan",
      step: 0,
    });
    const expansions = fewestJson(["trace", "123856470", "--algorithm", algorithm]).filter(
      ({ event }) => event === "expand",
    );
    assert.ok(expansions.length > 10);
    for (const { id } of expansions) {
      await eventually(async () => (await labels(page, "Queue"))[0], `#${id}`);
      await page.getByRole("slider").press("ArrowRight");
    }
  }
});

pageTest("a deepening search shows its bound and its stack", async (page) => {
  await open(page, { ...CLASSIC, algorithm: "iddfs" });
  await shows(page, ".step .hint", /The bound is 3/);
  assert.equal((await labels(page, "Stack")).length, 4);
});

pageTest(
  "the tree pans and zooms, and fits again",
  async (page) => {
    await open(page, CLASSIC);
    await shows(page, ".result", /Finds 3 moves/);
    const seen = [await painted(page)];
    const canvas = page.locator("canvas");
    for (const act of [
      () => canvas.dragTo(canvas, { targetPosition: { x: 200, y: 150 } }),
      () => page.mouse.wheel(0, -200),
      () => canvas.press("ArrowLeft"),
      () => press(page, "Zoom out"),
      () => press(page, "Follow the current node"),
    ]) {
      await act();
      await eventually(async () => seen.includes(await painted(page)), false);
      seen.push(await picture(page));
    }
    await press(page, "Show the whole tree");
    assert.equal(await painted(page), seen[0]);
  },
  { reducedMotion: "reduce" },
);

pageTest(
  "a node that is pointed at is shown at full size",
  async (page) => {
    await open(page, { ...CLASSIC, step: 0 });
    await shows(page, ".result", /Finds 3 moves/);
    await painted(page);
    const canvas = page.locator("canvas");
    const { width } = await canvas.boundingBox();
    await canvas.hover({ position: { x: width / 2, y: 50 } });
    await shows(page, ".peek", "#0" + "23184765" + "0+3=3");
    await canvas.hover({ position: { x: 20, y: 200 } });
    await eventually(() => page.locator(".peek").count(), 0);
  },
  { reducedMotion: "reduce" },
);

pageTest(
  "two fingers zoom the tree",
  async (page) => {
    await open(page, CLASSIC);
    await shows(page, ".result", /Finds 3 moves/);
    const before = await painted(page);
    const { x, y, width } = await page.locator("canvas").boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...offsets) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: offsets.map((offset) => ({ x: x + width / 2 + offset, y: y + 100 })),
      });
    await touch("touchStart", -20, 20);
    await touch("touchMove", -60, 60);
    await touch("touchEnd");
    assert.notEqual(await painted(page), before);
    assert.equal(await page.evaluate(() => visualViewport.scale), 1);
  },
  { ...PHONE, reducedMotion: "reduce" },
);

pageTest("the comparison has the command's figures, and bars in their order", async (page) => {
  const board = "5,1,3/4,2,6/0,7,8";
  await open(page, { view: "search", board });
  await page.locator('table[aria-busy="false"]').waitFor();
  const rows = await page.locator("tbody tr").evaluateAll((all) =>
    all.map((row) => ({
      cells: [...row.querySelectorAll("td")].map((cell) => cell.textContent),
      bar: row.querySelector("i").offsetWidth,
    })),
  );
  const expected = fewestJson(["compare", board]);
  assert.deepEqual(
    rows.map(({ cells }) => [!cells[0].includes("≤"), ...cells.slice(0, 4).map(number)]),
    expected.map((row) => [row.optimal, row.length, row.expanded, row.generated, row.peak_stored]),
  );
  rows.forEach(({ bar }, index) =>
    assert.equal(Math.sign(bar - rows[0].bar), Math.sign(expected[index].expanded - expected[0].expanded)),
  );
  await press(page, "Greedy Misplaced tiles");
  await shows(page, ".result", /^Finds 24 moves, not proved/);
});

pageTest("a long search is cut down and says so, and the comparison can be cancelled", async (page) => {
  await open(page, { view: "search", board: "8,6,7/2,5,4/3,0,1", algorithm: "bidirectional" });
  await shows(page, ".result", /^Finds 31 moves, proved fewest.*only the first [\d,]+ steps/);
  await open(page, { view: "search", board: HARD_24, algorithm: "bfs" });
  await page.locator(".stage").getByRole("button", { name: "Cancel" }).click();
  await shows(page, "tbody td", /limit/);
  await page.locator(".comparison").getByRole("button", { name: "Cancel" }).click();
  await shows(page, ".comparison .status", /Cancelled/);
  await eventually(() => page.workers().length, 1);
});

pageTest("an unsolvable board is not searched", async (page) => {
  await open(page, { view: "search", board: "812043765" });
  await shows(page, ".verdict", "No solution");
  assert.equal(await page.locator("canvas, table").count(), 0);
});
