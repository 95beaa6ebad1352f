#include "wasm/javascript.hpp"

#include <emscripten.h>

#include "core/base/name_key.hpp"

// clang-format off
// Writes the folded name if it fits, and returns its size either way. JavaScript has no case
// folding, but the way through capitals does as much: it makes "ss" of "ß".
EM_JS(std::size_t, yams_fold_name, (const char* name, std::size_t size, char* out, std::size_t room), {
  const text = new TextDecoder().decode(HEAPU8.slice(name, name + size));
  const small = text.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase();
  const bytes = new TextEncoder().encode(small.normalize("NFKC"));
  if (bytes.length <= room) HEAPU8.set(bytes, out);
  return bytes.length;
})

EM_JS(void, yams_encode_base64, (const char* bytes, std::size_t size, char* out), {
  let binary = "";
  for (let i = 0; i < size; i++) binary += String.fromCharCode(HEAPU8[bytes + i]);
  HEAPU8.set(new TextEncoder().encode(btoa(binary)), out);
})

// Returns the number of bytes written, or -1.
EM_JS(int, yams_decode_base64, (const char* text, std::size_t size, char* out), {
  try {
    const binary = atob(new TextDecoder().decode(HEAPU8.slice(text, text + size)));
    for (let i = 0; i < binary.length; i++) HEAPU8[out + i] = binary.charCodeAt(i);
    return binary.length;
  } catch (error) {
    return -1;
  }
})
// clang-format on

namespace yams::wasm {

std::string nameKey(std::string_view name) {
  std::string key(yams_fold_name(name.data(), name.size(), nullptr, 0), '\0');
  yams_fold_name(name.data(), name.size(), key.data(), key.size());
  return tidyName(key);
}

std::string toBase64(std::string_view bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '\0');
  yams_encode_base64(bytes.data(), bytes.size(), text.data());
  return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
  while (text.ends_with('=')) text.remove_suffix(1);
  std::string bytes(text.size(), '\0');
  const int size = yams_decode_base64(text.data(), text.size(), bytes.data());
  if (size < 0) return std::nullopt;
  bytes.resize(size);
  return bytes;
}

}  // namespace yams::wasm
