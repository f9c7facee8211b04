// Loaded into every Node process of a CI run. Most run their code only briefly (Jest compiles the game anew for each
// test file), so V8's optimizer costs more than it saves unless it waits longer. Later versions lack this flag.
if (process.versions.node.startsWith('20.'))
  process.getBuiltinModule('v8').setFlagsFromString('--interrupt-budget=1500000');
