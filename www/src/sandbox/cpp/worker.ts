// The worker for C and C++.
// biome-ignore-all assist/source/organizeImports: `serve` must load before the library does.
import { serve, takeFile } from '../serve';
import { runClang, type Tree } from '@yowasp/clang';
import loadProbe, { Probe } from '../../../generated/boardcover_probe';
import { build } from './compile';
import { execute, type Program } from './execute';

const HEADERS = import.meta.glob<string>('./include/**/*.h', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function headerTree(): Tree {
  const root: Tree = {};
  for (const [path, text] of Object.entries(HEADERS)) {
    const names = path.split('/').slice(1);
    const file = names.pop() as string;
    const folder = names.reduce((parent, name) => {
      parent[name] ??= {};
      return parent[name] as Tree;
    }, root);
    folder[file] = text;
  }
  return root;
}

serve(async () => {
  const files = {
    ...headerTree(),
    'support.o': takeFile('support.o'),
    'library.pch': takeFile('library.pch'),
  };
  await Promise.all([
    loadProbe({ module_or_path: takeFile('probe.wasm') }),
    runClang(undefined, {}, { fetchProgress: () => {} }),
  ]);
  let program: Program | undefined;

  return {
    compile: async (source) => {
      const { wasm, notes } = await build(source, files);
      program = undefined;
      if (wasm) {
        const probe = new Probe(wasm);
        program = {
          module: await WebAssembly.compile(probe.hooked() as BufferSource),
          functions: probe.functions(),
        };
        probe.free();
      }
      return { isBuilt: program !== undefined, notes };
    },
    run: (request) => execute(program as Program, request),
  };
});
