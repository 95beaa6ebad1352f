// Linked into the module: `call` passes JSON through the C export. Requests go by the heap, since
// ccall would put a large record on the stack.
Module.call = (name, request) => {
  // Emscripten 3.1.6's optimiser cannot parse a spread.
  const text = JSON.stringify(Object.assign({}, request, { call: name }));
  const size = lengthBytesUTF8(text) + 1;
  const address = Module._malloc(size);
  try {
    stringToUTF8(text, address, size);
    const reply = JSON.parse(UTF8ToString(Module._yams_call(address)));
    if ("error" in reply) throw new Error(reply.error);
    return reply.value;
  } finally {
    Module._free(address);
  }
};
