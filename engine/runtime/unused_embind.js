// Leaves out parts of embind that it brings whether or not they are used.
addToLibrary({
  // The bindings have no wide strings and no 64-bit integers.
  _embind_register_std_wstring: () => {},
  _embind_register_std_wstring__deps: [],
  _embind_register_bigint: () => {},
  _embind_register_bigint__deps: [],
  // Without RTTI a type's name is its address, which embind would link printf to write.
  $getTypeName: (type) => String(type),
  $getTypeName__deps: [],
});
