// Runs in the page, so that no time spent talking to the browser is counted.
window.until = (test) => new Promise((done, fail) => {
  const giveUp = setTimeout(() => fail(new Error(`Still waiting for ${test}`)), 60000);
  const look = () => {
    if (!test()) return;
    watcher.disconnect();
    clearTimeout(giveUp);
    // A task queued from an animation frame runs once that frame is painted.
    requestAnimationFrame(() => setTimeout(() => done(performance.now())));
  };
  const watcher = new MutationObserver(look);
  watcher.observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
  look();
});

window.buttonCalled = (label) => [...document.querySelectorAll("button")].find((each) => each.innerText.trim() === label);
const find = (selector) => document.querySelector(selector);
const idle = () => find('[data-test-script-state="notRunning"]') && !find('[data-stale="true"], .yb-telling');
const turn = () => find(".yb-log.latest")?.dataset.turn;

// Milliseconds from a click on Roll to each text or element being painted.
window.timeRoll = async (...wanted) => {
  const roll = buttonCalled("Roll");
  const before = turn(), start = performance.now();
  const painted = wanted.map((each) => until(() => each === "dice"
    ? turn() !== before && find(".yb-log.latest .yb-roll")
    : (find(".yb-log.latest") ?? find('[data-testid="stApp"]')).textContent.includes(each)));
  window.clickedAt = Date.now();
  roll.click();
  return (await Promise.all(painted)).map((at) => at - start);
};

// Takes the first thing offered, turn after turn. Returns how long each took, and the last turn shown.
window.playOn = async (turns, pause) => {
  const next = () => find('[class*="st-key-next_"]');
  const step = () => [...next()?.classList ?? []].find((name) => name.startsWith("st-key-next_"));
  const times = [];
  while (times.length < turns) {
    // A widget's code is fetched when it is first needed, so its frame can come before its buttons.
    await until(() => idle() && step() && !find('[class*="st-key-pick_several"]:not(:has(button))'));
    await new Promise((done) => setTimeout(done, pause * Math.random()));
    if (find('[data-testid="stException"], [data-testid="stBottom"] [role="alert"]')) {
      throw new Error(find('[data-testid="stApp"]').innerText.slice(-600));
    }
    const [was, before] = [step(), turn()];
    const pills = [...next().querySelectorAll('[class*="st-key-pick_several"] button')];
    for (const pill of pills.slice(1, 2)) {
      pill.click();
      await new Promise((done) => setTimeout(done, 100));
      await until(idle);
    }
    const choices = ["done", "roll-", "pick", "idea0", "way0"].map((key) => next().querySelector(`[class*="st-key-${key}"] button`));
    if (!choices.some(Boolean)) throw new Error(`Nothing to click at turn ${before}: ${next().innerText}`);
    const start = performance.now();
    choices.find(Boolean).click();
    const end = await until(() => step() && step() !== was);
    if (turn() !== before) times.push(end - start);
  }
  await until(idle);
  return { times, turn: Number(turn()) };
};
