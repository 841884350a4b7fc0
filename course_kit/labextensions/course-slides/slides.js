// The Present button, and keys for jupyterlab-deck, whose own never reach it in JupyterLab 4.1+.
// A JupyterLab extension with no build step: the last lines are what a bundler would write.

(() => {
  const DECK = "@deathbeds/jupyterlab-deck:plugin";
  const styles = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/js$/, "css");

  /** @param {any} app @param {any} settings JupyterLab's registry of them */
  function activate(app, settings) {
    const { commands, shell } = app;
    const page = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
    const shown = () => [...document.querySelectorAll(".jp-Deck .jp-deck-mod-visible")];

    // Deck would record that it is presenting, and every later JupyterLab would open that way.
    const set = settings.set.bind(settings);
    settings.set = async (/** @type {any[]} */ ...change) => {
      if (change[0] !== DECK || change[1] !== "active" || !change[2]) await set(...change);
    };

    async function present() {
      const { content, sessionContext } = shell.currentWidget;
      await sessionContext.ready;
      const running = commands.execute("notebook:run-all-cells");
      content.activeCellIndex = 0;
      await commands.execute("deck:start");
      await running;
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
      const folded = shown().flatMap((cell) => [...cell.querySelectorAll("details:not([open])")]);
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

    /** @param {KeyboardEvent} event */
    async function onKey(event) {
      const [target, { key }] = [/** @type {HTMLElement} */ (event.target), event];
      const panel = shell.currentWidget;
      if (!panel?.hasClass("jp-Deck") || !panel.content.activeCell) return;
      if (event.ctrlKey || event.metaKey || event.altKey || key === "Tab") return;
      if (target.closest("dialog, .jp-Dialog, .lm-CommandPalette, .jp-SidePanel")) return;
      const inUse = target.closest(".cl-lab, .cm-editor, input, select, textarea");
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
      if (target.closest(".jp-Deck .jp-MarkdownCell")) event.stopPropagation();
    }

    commands.addCommand("course:present", { label: page.coursePresent, execute: present });
    window.addEventListener("keydown", onKey, true);
    window.addEventListener("dblclick", onDoubleClick, true);
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: styles }));
  }

  /** @type {any} */
  let shared;
  (/** @type {any} */ (window)._JUPYTERLAB ??= {})["course-slides"] = {
    init: (/** @type {any} */ modules) => void (shared = modules),
    async get() {
      const [registry] = Object.values(shared["@jupyterlab/settingregistry"]);
      const requires = [(await registry.get())().ISettingRegistry];
      const plugin = { id: "course-slides:plugin", autoStart: true, requires, activate };
      return () => ({ __esModule: true, default: plugin });
    },
  };
})();
