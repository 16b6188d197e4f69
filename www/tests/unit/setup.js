// Loads the wasm of the last build, so that a unit test can call the core as the page does.
import { loadCore } from '../../src/shell/core';

const failure = await loadCore();
if (failure) throw failure;
