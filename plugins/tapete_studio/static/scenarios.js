// The set's scenarios, and running them.

import { ask, say } from "./api.js";
import { button, complain, confirmed, el, fill, problemLine, wrote } from "./parts.js";

export function scenarios() {
  const [list, summary] = [el(".scenarios"), el("p.count", { id: "outcome" })];
  let all = [];

  async function run(only = { file: "", name: "" }) {
    const results = await ask("scenarios/run", { file: only.file, name: only.name });
    all = only.file ? all.map((one) => (one === only ? (results[0] ?? one) : one)) : results;
    draw();
  }

  async function remove({ file, name }) {
    if (await confirmed(say("sure_delete", { name }), "delete"))
      await wrote(await ask("scenarios/delete", { file, name }));
  }

  function item(scenario) {
    const { name, file, text, problems } = scenario;
    const state = problems && (problems.length ? "error" : "fine");
    return el(
      `details.panel.${state ?? ""}`,
      { open: state === "error", "data-name": name },
      el(
        "summary",
        {},
        el("b", {}, name),
        el("small", {}, file),
        state && el(`span.tag.${state}`, {}, say(problems.length ? "fails" : "passes")),
      ),
      el(
        "ul.problems",
        {},
        problems?.map((one) => problemLine(one)),
      ),
      el("pre", {}, text),
      el(
        ".buttons",
        {},
        button("delete", () => remove(scenario), { id: null }, "quiet"),
        button("run", () => run(scenario), { id: null }),
      ),
    );
  }

  function draw() {
    const done = all.filter(({ problems }) => problems);
    const failed = done.filter(({ problems }) => problems.length).length;
    fill(summary, done.length ? say("outcome", { passed: done.length - failed, failed }) : "");
    fill(list, all.length ? all.map(item) : el("p.empty", {}, say("no_scenarios")));
  }

  ask("scenarios").then((found) => ((all = all.length ? all : found), draw()), complain);
  const heading = el(
    "header",
    {},
    el("h2", {}, say("scenarios")),
    summary,
    button("run_all", () => run(), {}, "primary"),
  );
  return { node: el(".page", {}, heading, el("p.help", {}, say("scenarios_help")), list) };
}
