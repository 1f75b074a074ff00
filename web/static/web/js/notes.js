// The editor of tags and a note. A tag that was used before goes into the field, or out of it, with a tap.

const keyOf = (tag) => tag.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "").replace(/\s+/g, " ");
const typedIn = (form) => form.elements.tags.value.split(",").map((tag) => tag.trim()).filter(Boolean);

function markOffered(form) {
  const keys = typedIn(form).map(keyOf);
  for (const button of form.querySelectorAll("button.tag")) {
    button.setAttribute("aria-pressed", keys.includes(keyOf(button.value)));
  }
}

function toggle({ form, value }) {
  const typed = typedIn(form);
  const others = typed.filter((tag) => keyOf(tag) !== keyOf(value));
  form.elements.tags.value = (others.length < typed.length ? others : [...typed, value]).join(", ");
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

function prepare(editor) {
  const form = () => editor.querySelector("form");
  const clearOutcome = () => editor.querySelector("[data-outcome]").replaceChildren();
  markOffered(form());
  editor.addEventListener("click", ({ target }) => target.matches("button.tag") && toggle(target));
  editor.addEventListener("input", () => {
    markOffered(form());
    clearOutcome();
  });

  // The replayer around it must not hear these: it would take an arrow key for a step, a saved note for a new hand,
  // and a failure as its cue to close, with what was typed.
  editor.addEventListener("keydown", (event) => event.stopPropagation());
  editor.addEventListener("htmx:afterSwap", (event) => {
    event.stopPropagation();
    markOffered(form());
  });
  for (const failure of ["htmx:responseError", "htmx:sendError"]) {
    editor.addEventListener(failure, (event) => {
      event.stopPropagation();
      clearOutcome();
      editor.querySelector("[data-failure]").hidden = false;
    });
  }
}

htmx.onLoad((content) => content.querySelectorAll(".note-editor").forEach(prepare));
