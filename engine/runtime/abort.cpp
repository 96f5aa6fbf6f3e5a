// The C++ library's ways of giving up print a message and raise a signal, which would put printf
// and timers in the page's script. A trap stops the program too, and the browser reports it.

#include <cstdlib>
#include <new>

extern "C" void abort() {
  __builtin_trap();
}

extern "C" [[noreturn]] void abort_message(const char* /*format*/, ...) {
  __builtin_trap();
}

void std::__libcpp_verbose_abort(const char* /*format*/, ...) {
  __builtin_trap();
}
