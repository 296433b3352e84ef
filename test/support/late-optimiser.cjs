// V8 optimises much of PostgreSQL's WebAssembly as soon as it has started. That pays in a server,
// but takes half the CPU of a database that lives for a second. This leaves it to the hottest code.
require('node:v8').setFlagsFromString('--wasm-tiering-budget=500000000');
