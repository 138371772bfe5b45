// Compiling is a third of a short run, and Node 20 keeps no compiled code. So the build saves V8's, and the
// command is CommonJS, the only kind of module that can be started from it.

if (!process.getBuiltinModule) {
  console.error(
    `bordada: Node ${process.versions.node} is too old; install a newer one from https://nodejs.org`,
  );
  process.exit(1);
}

// Unlike an import, this does not load the parts of a module that are otherwise lazy.
const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const { basename, dirname, join } = process.getBuiltinModule('node:path');
const { fileURLToPath } = process.getBuiltinModule('node:url');
const { Script } = process.getBuiltinModule('node:vm');

/** Compiled code suits only the Node that made it; any other compiles afresh. */
const ENGINE = `${process.version}-${process.platform}-${process.arch}`;

/** Runs the built command. The map that it returns gathers each script under the path for its compiled code. */
export function launch(folderUrl) {
  const main = fileURLToPath(new URL('main.cjs', folderUrl));
  if (!existsSync(main)) {
    console.error('bordada: not built yet; run "npm run build" first');
    process.exit(1);
  }
  const folder = dirname(main);
  const requirePackage = createRequire(main);
  const modules = new Map();
  const scripts = new Map();

  function require(id) {
    if (!id.startsWith('./')) return requirePackage(id);
    const filename = join(folder, id);
    if (!modules.has(filename)) {
      const compiled = join(folder, ENGINE, `${basename(id, '.cjs')}.bin`);
      const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
      const cachedData = existsSync(compiled) ? readFileSync(compiled) : undefined;
      const script = new Script(source, { filename, cachedData });
      const module = { exports: {} };
      modules.set(filename, module);
      scripts.set(compiled, script);
      script.runInThisContext()(module.exports, require, module, filename, folder);
    }
    return modules.get(filename).exports;
  }

  require('./main.cjs');
  return scripts;
}
