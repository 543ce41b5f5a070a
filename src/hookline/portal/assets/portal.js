// Every page works without this script. It adds live updates, answers in place, and copying.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);

async function load(url, options) {
  const response = await fetch(url, options);
  return { response, page: new DOMParser().parseFromString(await response.text(), "text/html") };
}

let announcing;
function announce(text) {
  byId("announcer").textContent = text;
  clearTimeout(announcing);
  announcing = setTimeout(() => (byId("announcer").textContent = ""), 4000);
}

// Live updates

const holdsFocus = (element) => element.contains(document.activeElement);
const holdsSelection = (element) => !getSelection().isCollapsed && getSelection().containsNode(element, true);
const isBeingRead = (list) => list.matches(":hover") || holdsFocus(list) || list.getBoundingClientRect().top < 0;

// Changes only the nodes that differ, so that focus, scrolling, and what was unfolded all stay.
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeName !== fresh.nodeName || !old.attributes || old.id !== fresh.id) {
    return old.replaceWith(fresh.cloneNode(true));
  }
  if (old.matches("time.exact") || (old.matches("[data-rows]") && holdBack(old, fresh))) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open") continue;
    if (fresh.hasAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
    else old.removeAttribute(name);
  }
  const [had, has] = [[...old.childNodes], [...fresh.childNodes]];
  has.forEach((child, at) => (had[at] ? patch(had[at], child) : old.append(child.cloneNode(true))));
  had.slice(has.length).forEach((child) => child.remove());
}

// While a list is being read its rows stay where they are, and new ones wait behind a button.
function holdBack(list, fresh) {
  const rows = all("tr[id]", fresh);
  if (!list.querySelector("tr[id]") || !isBeingRead(list)) return false;
  const unseen = rows.filter((row) => !byId(row.id));
  rows.filter((row) => byId(row.id)).forEach((row) => patch(byId(row.id), row));
  if (unseen.length) {
    const button = list.querySelector(".news") ?? list.appendChild(document.createElement("button"));
    button.className = "news primary";
    button.textContent = `Show ${unseen.length} new`;
    button.onclick = () => {
      list.replaceWith(fresh);
      scrollTo(0, 0);
      fresh.querySelector("tr[id] a").focus({ preventScroll: true });
    };
  }
  return true;
}

async function refresh() {
  const { response, page } = await load(location.href);
  if (response.status === 401) return location.reload();
  if (!response.ok) return;
  for (const region of all("[data-live]")) {
    const fresh = page.getElementById(region.id);
    if (fresh && !holdsSelection(region)) patch(region, fresh);
  }
}

function scheduleRefresh() {
  const seconds = Math.min(...all("[data-live]").map((region) => Number(region.dataset.live) || Infinity));
  if (seconds === Infinity) return;
  setTimeout(async () => {
    if (!document.hidden) await refresh().catch(() => announce("The server cannot be reached. Trying again."));
    scheduleRefresh();
  }, seconds * 1000);
}

// Forms

async function submitInPlace(form, button) {
  const target = byId(form.dataset.into);
  button?.setAttribute("aria-busy", "true");
  try {
    const { page } = await load(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) });
    const fresh = page.getElementById(target.id);
    if (!fresh) return announce(page.getElementById("problem")?.textContent ?? "That did not work. Reload the page.");
    const hadFocus = holdsFocus(target);
    target.replaceChildren(...fresh.childNodes);
    if (hadFocus) target.querySelector("button")?.focus();
  } catch {
    announce("The server cannot be reached. Try again.");
  } finally {
    button?.removeAttribute("aria-busy");
  }
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (form.method !== "post") return;
  const busy = submitter?.hasAttribute("aria-busy");
  if (busy || form.dataset.into) event.preventDefault();
  if (busy) return;
  if (form.dataset.into) submitInPlace(form, submitter);
  else submitter?.setAttribute("aria-busy", "true"); // a double click must not replay twice
});
addEventListener("pageshow", () => all("[aria-busy]").forEach((button) => button.removeAttribute("aria-busy")));

for (const form of all("form[role=search]")) {
  form.addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of [...formData]) if (!value) formData.delete(name);
  });
}

// What is sent is the span that was counted, so the offer is withdrawn once another is typed.
for (const form of all("[data-outdates]")) {
  form.addEventListener("input", () => byId(form.dataset.outdates)?.remove());
}

for (const group of all("[data-preview]")) {
  let latest;
  group.addEventListener("input", () => {
    clearTimeout(latest);
    const mine = (latest = setTimeout(async () => {
      const typed = [...new FormData(group.closest("form"))].filter(([name]) => name.startsWith("retryPolicy"));
      const { page } = await load(`${group.dataset.preview}?${new URLSearchParams(typed)}`);
      const fresh = page.getElementById("schedule");
      if (fresh && mine === latest) byId("schedule").replaceChildren(...fresh.childNodes);
    }, 200));
  });
}

for (const button of all("[data-suggest]")) {
  const [input, type] = [byId(button.dataset.suggest), button.textContent];
  const chosen = () => input.value.split(/[\s,]+/).filter(Boolean);
  const mark = () => button.setAttribute("aria-pressed", chosen().includes(type));
  input.addEventListener("input", mark);
  button.addEventListener("click", () => {
    const others = type === "*" ? [] : chosen().filter((each) => each !== type && each !== "*");
    input.value = (chosen().includes(type) ? others : [...others, type]).join(", ");
    input.dispatchEvent(new Event("input"));
  });
  mark();
}

// Copying, and exact times

async function copy(source) {
  // HTML would change a body's line endings, so one that must stay exact comes as a JSON string.
  const text = source.matches("data") ? JSON.parse(source.value) : source.textContent;
  try {
    await navigator.clipboard.writeText(text);
    announce("Copied");
  } catch {
    source.closest("details")?.setAttribute("open", "");
    getSelection().selectAllChildren(source.matches("data") ? source.previousElementSibling : source);
    announce("This browser does not allow copying here. The text is selected, so copy it from there.");
  }
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.matches("[data-copy]")) copy(byId(target.dataset.copy));
  if (target.matches("time")) {
    event.preventDefault(); // or the attempt that it stands in would fold
    [target.textContent, target.title] = [target.title, target.textContent];
    target.classList.toggle("exact");
  }
});

// A reload or a shared address should not say again what just happened.
const address = new URL(location);
if (address.searchParams.has("done")) {
  for (const name of ["done", "count"]) address.searchParams.delete(name);
  history.replaceState(null, "", address);
}
all(".tabs [aria-current]").forEach((tab) => (tab.parentNode.scrollLeft = tab.offsetLeft - 100));
document.querySelector("[aria-invalid]")?.focus();
scheduleRefresh();
