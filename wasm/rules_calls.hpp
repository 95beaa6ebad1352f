#pragma once

#include <span>

#include "core/rules/rules.hpp"
#include "wasm/calls.hpp"

namespace yams::wasm {

std::span<const Call> rulesCalls();
std::span<const Call> editorCalls();

// The rules of a preset's id or of an object. Any other value is turned down.
Rules rulesGiven(text::Language language, const Json& idOrObject);

}  // namespace yams::wasm
