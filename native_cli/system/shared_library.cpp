#include "native_cli/system/shared_library.hpp"

#include <dlfcn.h>

#include "native_cli/cli/failure.hpp"

namespace yams::cli {
namespace {

constexpr text::Phrase kMissing = text::tr("This needs the package {0} ({1}).");

}  // namespace

SharedLibrary::SharedLibrary(text::Language language, const char* file, const char* package)
    : handle_(dlopen(file, RTLD_NOW)) {
  if (handle_ == nullptr) throw Failure(Exit::Failed, kMissing(language, package, dlerror()));
}

void* SharedLibrary::find(const char* symbol) const {
  void* address = dlsym(handle_, symbol);
  if (address == nullptr) throw Failure(Exit::Failed, dlerror());
  return address;
}

}  // namespace yams::cli
