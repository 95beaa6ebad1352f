// The compiled part of fmt. Each release of Debian has a libfmt of another name, so a program that
// loaded it would run on one release only; and header-only fmt would be compiled again in each
// unit.
#include <fmt/format-inl.h>

// fmt/format.h leaves these two to the library.
FMT_BEGIN_NAMESPACE
namespace detail {
template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template char decimal_point_impl<char>(locale_ref);
}  // namespace detail
FMT_END_NAMESPACE
