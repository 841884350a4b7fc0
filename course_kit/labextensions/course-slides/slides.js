// The Present button, and keys for jupyterlab-deck, whose own never reach it in JupyterLab 4.1+.
// A JupyterLab extension with no build step: the last lines are what a bundler would write.

(() => {
  const DECK = "@deathbeds/jupyterlab-deck:plugin";
  const styles = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/js$/, "css");

  /** @param {any} app @param {any} settings JupyterLab's registry of them @param {any} CodeCell */
  function activate(app, settings, CodeCell) {
    const { commands, shell } = app;
    const words = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}").courseWords;
    const shown = () => [...document.querySelectorAll(".jp-Deck .jp-deck-mod-visible")];

    // Deck would record that it is presenting, and every later JupyterLab would open that way.
    const set = settings.set.bind(settings);
    settings.set = async (/** @type {any[]} */ ...change) => {
      if (change[0] !== DECK || change[1] !== "active" || !change[2]) await set(...change);
    };

    async function present() {
      const panel = shell.currentWidget;
      await panel.sessionContext.ready;
      for (const cell of panel.content.widgets) {
        if (cell.model.type === "markdown") cell.rendered = true;
        for (const fold of cell.node.querySelectorAll("details")) fold.open = false;
      }
      panel.content.activeCellIndex = 0;
      hideEarlierWork(panel);
      await Promise.all([runEvery(panel), commands.execute("deck:start")]);
    }

    /** @type {any} */
    let presented;

    /** Forms and labs open fresh in a lecture. The kernel hears this before it runs any cell.
     * @param {any} [panel] the notebook that is presented from now on
     */
    function hideEarlierWork(panel) {
      const tell = (/** @type {any} */ notebook, /** @type {string} */ hidden) => {
        const code = `__import__("course_lib.work").work.hide_earlier(${hidden})`;
        notebook?.sessionContext.session?.kernel?.requestExecute({ code, silent: true });
      };
      tell(presented, "False");
      tell((presented = panel), "True");
    }

    /** A cell that fails makes the kernel drop the later ones, so those are sent again. @param {any} panel */
    async function runEvery(panel) {
      /** @type {any[]} */
      let cells = panel.content.widgets.filter((/** @type {any} */ cell) => cell.model.type === "code");
      for (let round = 0; cells.length; round++) {
        const run = async (/** @type {any} */ cell) => (await CodeCell.execute(cell, panel.sessionContext))?.content;
        const replies = await Promise.all(cells.map(run));
        const meant = cells.map((cell) => cell.model.getMetadata("tags")?.includes("raises-exception"));
        const failure = replies.find((reply, i) => reply?.status === "error" && !meant[i]);
        if (failure && !round) announce(failure);
        cells = cells.filter((_, i) => replies[i]?.status === "aborted");
      }
    }

    /** @param {any} reply */
    function announce({ execution_count, ename, evalue }) {
      const message = words.failed.replace("{n}", execution_count).replace("{error}", () => `${ename}: ${evalue}`);
      commands.execute("apputils:notify", { message, type: "error", options: { autoClose: false } });
    }

    /** When the slides stop, however they were stopped, the notebook shows the same place. */
    function keepPlace() {
      const notebook = shell.currentWidget?.content;
      if (document.body.dataset.jpDeckMode || !notebook?.activeCell) return;
      // After the frame in which JupyterLab lays the notebook out again.
      requestAnimationFrame(() => setTimeout(() => notebook.scrollToItem(notebook.activeCellIndex, "start")));
    }

    /** Deck steps through a slide's cells, which would cost presses that change nothing.
     * @param {any} notebook @param {string} direction @param {string} alternate
     */
    async function turn(notebook, direction, alternate) {
      const before = shown();
      let index;
      do {
        index = notebook.activeCellIndex;
        await commands.execute("deck:go", { direction, alternate });
      } while (notebook.activeCellIndex !== index && shown().at(-1) === before.at(-1));
    }

    /** @param {any} notebook */
    function forward(notebook) {
      const answers = "details:not([open], .cl-option:not(.cl-right))";
      const folded = shown().flatMap((cell) => [...cell.querySelectorAll(answers)]);
      return folded.length ? folded[0].setAttribute("open", "") : turn(notebook, "down", "forward");
    }

    /** @param {any} notebook */
    const back = (notebook) => turn(notebook, "up", "back");
    const stop = () => commands.execute("deck:stop");
    /** @type {Record<string, (notebook: any) => unknown>} */
    const keys = {
      PageDown: forward, ArrowRight: forward, ArrowDown: forward, " ": forward,
      PageUp: back, ArrowLeft: back, ArrowUp: back,
      Home: (notebook) => (notebook.activeCellIndex = 0),
      Escape: stop,
    };

    /** Whether JupyterLab would go on to another cell, which may be on another slide.
     * @param {KeyboardEvent} event @param {any} editor
     */
    function leavesCell({ key, shiftKey, altKey, target }, editor) {
      const within = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (target).closest(selector);
      if (key === "Enter") return (shiftKey || altKey) && !within(".cl-lab, .cl-card");
      if (shiftKey || !within(".cm-editor") || within(".jp-mod-completer-active")) return false;
      const edge = { ArrowUp: 0, ArrowDown: editor.lineCount - 1 }[key];
      return editor.getCursorPosition().line === edge;
    }

    /** @param {KeyboardEvent} event */
    async function onKey(event) {
      const [target, { key }] = [/** @type {HTMLElement} */ (event.target), event];
      const panel = shell.currentWidget;
      // Enter chooses a poll's option. JupyterLab would show the cell's Markdown, with every answer.
      if (key === "Enter" && !event.shiftKey && target.matches(".cl-option summary")) return event.stopPropagation();
      if (!panel?.hasClass("jp-Deck") || !panel.content.activeCell) return;
      if (target.closest("dialog, .jp-Dialog, .lm-CommandPalette, .jp-SidePanel")) return;
      if (leavesCell(event, panel.content.activeCell.editor)) {
        event.stopPropagation();
        event.preventDefault();
        if (key === "Enter") await commands.execute("notebook:run-cell");
        return;
      }
      if (event.ctrlKey || event.metaKey || event.altKey || key === "Tab") return;
      const inUse = target.closest(".cl-lab, .cl-card, .cm-editor, input, select, textarea");
      if (inUse && !["PageDown", "PageUp", "Escape"].includes(key)) return;
      // Any other key would edit the lesson: a clicker's "b" adds a cell, and "x" cuts one.
      event.stopPropagation();
      if (!keys[key]) return;
      event.preventDefault();
      panel.content.mode = "command";
      if (!inUse || key !== "Escape") await keys[key](panel.content);
      panel.content.activeCell.node.focus({ preventScroll: true });
    }

    /** Two quick clicks on a slide's text would show its Markdown. @param {MouseEvent} event */
    function onDoubleClick(event) {
      const target = /** @type {HTMLElement} */ (event.target);
      if (target.closest(".jp-Deck .jp-MarkdownCell, .cl-option")) event.stopPropagation();
    }

    /** A poll shows its answer to one option at a time. @param {Event} event */
    function onToggle(event) {
      const chosen = /** @type {HTMLElement} */ (event.target);
      if (!chosen.matches(".cl-option[open]")) return;
      for (const other of chosen.parentElement?.querySelectorAll(".cl-option") ?? []) other.toggleAttribute("open", other === chosen);
    }

    commands.addCommand("course:present", { label: words.present, execute: present });
    window.addEventListener("keydown", onKey, true);
    window.addEventListener("toggle", onToggle, true);
    window.addEventListener("dblclick", onDoubleClick, true);
    new MutationObserver(keepPlace).observe(document.body, { attributeFilter: ["data-jp-deck-mode"] });
    const onMode = () => document.body.dataset.jpDeckMode || hideEarlierWork();
    new MutationObserver(onMode).observe(document.body, { attributeFilter: ["data-jp-deck-mode"] });
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: styles }));
  }

  /** @type {any} */
  let shared;
  (/** @type {any} */ (window)._JUPYTERLAB ??= {})["course-slides"] = {
    init: (/** @type {any} */ modules) => void (shared = modules),
    async get() {
      const load = async (/** @type {string} */ name) => (await Object.values(shared[name])[0].get())();
      const { ISettingRegistry } = await load("@jupyterlab/settingregistry");
      const { CodeCell } = await load("@jupyterlab/cells");
      const plugin = {
        id: "course-slides:plugin",
        autoStart: true,
        requires: [ISettingRegistry],
        activate: (/** @type {any} */ app, /** @type {any} */ settings) => activate(app, settings, CodeCell),
      };
      return () => ({ __esModule: true, default: plugin });
    },
  };
})();
