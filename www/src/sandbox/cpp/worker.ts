// The worker for C and C++.
// biome-ignore-all assist/source/organizeImports: `serve` must load before the library does.
import { serve, takeFile } from '../serve';
import { runClang, type Tree } from '@yowasp/clang';
import loadProbe, { Probe, Purpose, type Source } from '../../../generated/boardcover_probe';
import { build } from './compile';
import { execute } from './execute';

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
  let probe: Probe | undefined;
  let described: Source | undefined;
  const modules = new Map<Purpose, WebAssembly.Module>();

  return {
    compile: async (source) => {
      const { wasm, notes } = await build(source, files);
      probe?.free();
      probe = wasm && new Probe(wasm);
      described = probe?.source();
      modules.clear();
      return { isBuilt: probe !== undefined, notes };
    },
    run: async (request) => {
      if (!probe || !described) throw new Error('No program has been built.');
      const purpose = request.tracing
        ? Purpose.Tracing
        : request.countsCalls
          ? Purpose.Counting
          : Purpose.Judging;
      const module =
        modules.get(purpose) ?? (await WebAssembly.compile(probe.hooked(purpose) as BufferSource));
      modules.set(purpose, module);
      return execute(module, described, request);
    },
  };
});
