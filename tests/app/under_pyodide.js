// Runs tests/app/evening.py under Pyodide. Its arguments are the project, the packages and a log.

import { loadPyodide } from "pyodide";

const [project, packages, log] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", project);
pyodide.mountNodeFS("/packages", packages);
pyodide.globals.set("log", log);
const found = await pyodide.runPythonAsync(`
import sys
sys.dont_write_bytecode = True
sys.path[:0] = ["/project", "/packages"]
from tests.app.evening import evening
await evening(log)
`);
console.log(found);
