"use strict";
// The host decides what is shown and which buttons there are. This draws that, and sends the taps.
// Players' words and names go in through textContent only.

const LINK = location.pathname.replace(/\/$/, "");
const PATIENCE = 5000; // milliseconds
const HELD = 10000; // for so long the host keeps back its answer, if it has no news
const RETRY = 1000;
const DOUBLE_TAP = 500;
const TOO_LATE = "That tap did not count. The game had moved on.";
const NO_ANSWER = "The host did not answer that tap.";
const LOST = {
  headline: "No connection",
  advice: [
    "Is this phone on the host's Wi-Fi? The host may also have stopped, or stopped using phones.",
    "This page keeps trying.",
  ],
};
const OLD_LINK = {
  headline: "This link is no longer in use",
  advice: ["Scan the host's new QR code, or join with a code."],
  rejoin: true,
};
const EMPTY = { you: "", facts: [], hints: [], seats: [], buttons: [], words: [], shown: "" };

const $ = (id) => document.getElementById(id);
const phone = recall();
let view = EMPTY;
let secret = null; // held here and nowhere else, and only while it is on the screen
let changing = false; // the holder has asked for the list of names
let wanted = null; // the button of a name that another phone has
let tapping = false;
let calmUntil = 0;
let asking = new AbortController();

function recall() {
  const fresh = crypto.getRandomValues(new Uint32Array(3)).join("-");
  try {
    localStorage.phone ??= fresh;
    return localStorage.phone;
  } catch {
    return fresh; // storage is switched off, so a reload asks again who this is
  }
}

// Talking to the host.

async function post(path, body, patience, controller = new AbortController()) {
  const timer = setTimeout(() => controller.abort(), patience);
  try {
    const response = await fetch(`${LINK}/${path}`, {
      method: "POST",
      body: JSON.stringify({ phone, run: view.run, ...body }),
      signal: controller.signal,
    });
    const hasView = response.ok || response.status === 409;
    return { status: response.status, answer: hasView ? await response.json() : null };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}

async function follow() {
  let version;
  for (;;) {
    asking = new AbortController();
    const held = version !== undefined;
    const { status, answer } = await post("view", { version }, PATIENCE + held * HELD, asking);
    version = asking.signal.aborted ? undefined : answer?.version;
    if (asking.signal.reason === "catch up") continue;
    if (answer) {
      take(answer);
    } else if (!held) { // one broken request is no news, if the next gets through
      if (status === 404) take(OLD_LINK);
      else if (!view.closing) take(LOST); // or else the host has said why
      await new Promise((go) => setTimeout(go, RETRY));
    }
  }
}

function catchUp() {
  asking.abort("catch up");
}

function take(news) {
  const next = { ...EMPTY, ...news };
  const sameRun = view.run === next.run;
  if (sameRun && next.version < view.version) return; // overtaken by a tap's answer
  if (!sameRun || next.moment !== view.moment || next.you !== view.you) {
    secret = null;
    write($("notice"), "");
    if (view.run) calm(); // a finger that was on its way down meant the last card
  }
  if (!next.buttons.some(({ name }) => name === "show")) secret = null;
  if (next.drawing && !view.drawing) secret = null; // the phone is about to be put down
  view = next;
  draw();
}

async function tap(button, text) {
  tapping = true;
  calm();
  const body = { moment: view.moment ?? 0, button, text };
  const { answer, status } = await post("tap", body, PATIENCE);
  tapping = false;
  changing &&= status !== 200;
  if (answer) take(answer.view);
  write($("notice"), status === 200 ? "" : answer ? TOO_LATE : NO_ANSWER);
  if (answer?.secret && answer.secret.moment === view.moment && !document.hidden) {
    secret = answer.secret;
    draw();
    $("secret").focus();
  }
  calm();
  return answer?.reply;
}

async function changeHat(button, text) {
  write($("reply"), "");
  const reply = await tap(button, text);
  write($("reply"), reply?.text ?? $("notice").textContent);
  if (reply?.refused === false && $("word").value === text) $("word").value = "";
  if ($("word").offsetParent) $("word").focus();
}

// The second half of a double tap would land on whichever button has taken the place of the first.
// They are not marked as disabled, or a screen reader would say so at every tap.
function calm() {
  calmUntil = performance.now() + DOUBLE_TAP;
  markBusy();
  setTimeout(markBusy, DOUBLE_TAP + 10);
}

const isBusy = () => tapping || performance.now() < calmUntil;
const markBusy = () => document.body.classList.toggle("busy", isBusy());

function onTap(button, action) {
  button.onclick = () => {
    if (isBusy()) return;
    calm();
    action();
    draw();
  };
  return button;
}

function hide() {
  secret = null;
  $("hat").open = false;
  if (view !== EMPTY) draw();
}

// Drawing. What has not changed is left alone, so that a screen reader keeps its place, and
// reads out only what is new.

function make(tag, text, ...children) {
  const element = document.createElement(tag);
  element.textContent = text;
  element.append(...children);
  return element;
}

const styled = (className, element) => Object.assign(element, { className });

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function fill(id, items, build, keyOf = JSON.stringify) {
  const parent = $(id);
  const keys = items.map((item) => keyOf(item));
  for (const old of [...parent.children]) {
    if (!keys.includes(old.key)) old.remove();
  }
  return items.map((item, place) => {
    const key = keys[place];
    const element = [...parent.children].slice(place).find((old) => old.key === key) ?? build(item);
    const there = parent.children[place] ?? null;
    if (there !== element) parent.insertBefore(Object.assign(element, { key }), there);
    return element;
  });
}

function track(element, share) {
  element.firstChild.style.width = `${100 * share}%`;
  return styled("track", element);
}

function gameButtons() {
  const choices = (secret?.choices ?? []).map((word, n) => (
    { label: `${n + 1}: ${word}`, style: "wide", action: () => tap(`number ${n + 1}`) }
  ));
  const offered = view.buttons.map(({ name, label }, place) => ({
    label,
    style: place || choices.length || /^(pause|team|tie|nobody)/.test(name) ? "" : "first",
    action: () => tap(name),
    ...(name === "show" && secret ? { text: "Hide the word", action: hide } : {}),
  }));
  return [...choices, ...offered];
}

// The screen in full: the host's view, or in its place the choice of a name.
function screen() {
  const taken = view.seats.find(({ name }) => name === wanted);
  changing &&= view.seats.length > 0;
  wanted = taken ? wanted : null;
  if (taken) {
    const buttons = [
      { label: "Yes, use this phone", style: "wide", action: () => tap(taken.name) },
      { label: "No, go back", style: "wide", action: () => { wanted = null; } },
    ];
    return { ...EMPTY, headline: "That name is taken", advice: [taken.ask], buttons };
  }
  if (!changing && (view.you || !view.seats.length)) return { ...view, buttons: gameButtons() };
  const buttons = view.seats.map(({ name, label, ask }) => ({
    label: ask ? `${label}, has a phone` : label,
    style: ask ? "wide quiet" : "wide",
    action: () => (ask ? (wanted = name) : tap(name)),
  }));
  if (!view.you) return { ...view, buttons };
  buttons.unshift({ label: `Stay as ${view.you}`, style: "wide", action: () => { changing = false; } });
  return { ...EMPTY, headline: "Whose phone is this?", advice: [], buttons };
}

function draw() {
  const focused = document.activeElement;
  const shown = screen();
  write($("you"), shown.you || "Pictionary");
  write($("headline"), shown.headline);
  fill("facts", shown.facts, ([name, fact]) => make("div", "", make("dt", name), " ", make("dd", fact)));
  fill("advice", shown.advice, (advice) => make("p", advice));
  $("rejoin").hidden = !shown.rejoin;
  drawClock(shown.clock);
  drawSecret();
  fill("buttons", shown.buttons, () => make("button", ""), ({ label }) => label).forEach((button, n) => {
    const { label, text, style, action } = shown.buttons[n];
    write(onTap(styled(style, button), action), text ?? label);
  });
  fill("hints", shown.hints, (hint) => make("p", hint)); // below the buttons, so those stay put
  write($("shown"), shown.shown);
  drawBoard(shown.board);
  drawHat(shown.hat);
  $("so-far").hidden = !shown.words.length;
  write($("words"), shown.words.join(", "));
  $("change").hidden = !shown.you;

  const gone = focused !== document.body && !focused.offsetParent;
  $("you").setAttribute("aria-live", gone || !shown.you ? "off" : "polite"); // the focus reads it
  if (gone) $("you").focus();
  else if (focused !== document.activeElement) focused.focus(); // it has moved
}

function drawClock(clock) {
  $("clock").hidden = $("time").hidden = !clock;
  if (!clock) return;
  write($("seconds"), `${clock.left}`);
  write($("unit"), clock.left === 1 ? "second" : "seconds");
  track($("time"), clock.left / clock.of);
}

function drawSecret() {
  const lines = secret?.words.flatMap(({ text, meaning }) => [["h2", text], ["p", meaning]]) ?? [];
  if (secret?.choices.length) lines.push(["p", view.choosing, "ask"]);
  $("secret").hidden = !secret;
  fill("secret", lines, ([tag, text, style = ""]) => styled(style, make(tag, text)));
}

function drawBoard(board) {
  $("board").hidden = !board;
  write($("way"), board?.way ?? "");
  fill("teams", board?.teams ?? [], ({ name, players, place = "", share = null }) => make(
    "li", "",
    styled("row", make("p", "", make("b", name), " ", make("span", place))),
    ...(share === null ? [] : [track(make("div", "", make("div", "")), share)]),
    styled("soft", make("p", players)),
  ));
}

function drawHat(own) {
  $("hat").hidden = !own;
  if (!own && view.run) { // the next holder must not find these
    $("hat").open = false;
    $("word").value = $("reply").textContent = "";
  }
  fill("own", own ?? [], ({ text, hearable }) => {
    const remove = onTap(styled("quiet", make("button", "Remove")), () => changeHat("remove", text));
    remove.setAttribute("aria-label", `Remove ${text}`);
    const doubt = styled("soft", make("span", hearable ? "" : " (may not be heard well)"));
    return styled("row", make("li", "", make("p", text, doubt), remove));
  });
}

onTap($("change"), () => { changing = true; secret = null; });
$("add").onsubmit = (event) => {
  event.preventDefault();
  if (!tapping) changeHat("add", $("word").value);
};
document.addEventListener("visibilitychange", () => (document.hidden ? hide() : catchUp()));
addEventListener("pagehide", hide);
addEventListener("online", catchUp);
follow();
