// When an input follows the app's value, and when what was typed in it is sent.
import { h, showProblem } from "./dom.js";
import { clip } from "./format.js";

const LONGEST_QUOTE = 200;

/**
 * Takes a control and a function that sends a value. The input is live except while it holds a
 * draft, which is marked, and which never outlasts the focus. The browser's own change event is no
 * guide to a draft, since it compares with whatever the input held when it got the focus.
 */
export function field({ input, write, read }, save) {
  const problem = h("div", { class: "problem", role: "alert", hidden: true });
  const typedIn = input.matches("textarea, input:not([type=checkbox])");
  const focused = () => document.activeElement === input;
  let latest;
  let liveText;

  /** Null, or {text, sent, refused}. Each keystroke makes a new one, so a late reply cannot end it. */
  let draft = null;

  function setDraft(next) {
    draft = next;
    input.classList.toggle("draft", !!draft);
    input.ariaInvalid = !!draft?.refused;
  }

  /** Keeps the selection, so that typing into a moving value still replaces it. */
  function writeLatest() {
    const { selectionStart: start, selectionEnd: end, selectionDirection, value: before } = input;
    write(latest);
    liveText = input.value;
    if (typedIn && focused() && liveText !== before) {
      const moved = (place) => (place === before.length ? liveText.length : place);
      input.setSelectionRange(start && moved(start), moved(end), selectionDirection);
    }
  }

  function revert() {
    setDraft(null);
    writeLatest();
  }

  async function send() {
    const edited = !!draft;
    const mine = { text: input.value, sent: true };
    setDraft(mine);
    try {
      const value = edited ? read() : latest;
      await save(value);
      latest = value;
      liveText = mine.text;
      showProblem(problem, null);
      if (draft !== mine) return;
      setDraft(null);
      if (input.matches("input:focus") && typedIn) input.select();
    } catch (error) {
      // The message outlasts the draft, so it must say what was typed.
      const unsaid = typedIn && !error.message.includes(mine.text);
      showProblem(problem, { message: error.message + (unsaid ? ` You typed “${clip(mine.text, LONGEST_QUOTE)}”.` : "") });
      if (draft !== mine) return;
      if (typedIn && focused()) setDraft({ ...mine, refused: true });
      else revert();
    }
  }

  input.addEventListener("input", () => {
    setDraft({ text: input.value });
    showProblem(problem, null);
    if (!typedIn) send();
  });
  input.addEventListener("blur", () => {
    if (draft?.refused || (draft?.text === liveText && !draft?.sent)) revert();
    else if (draft && !draft.sent) send();
  });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && typedIn && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      send();
    } else if (event.key === "Escape") {
      showProblem(problem, null);
      revert();
    }
  });
  return {
    input,
    problem,
    latest: () => latest,
    show(value) {
      latest = value;
      if (!draft) writeLatest();
    },
  };
}
