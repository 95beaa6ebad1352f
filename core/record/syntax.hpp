// Says where and why a text stops being JSON, and where its values stand.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "core/record/diagnosis.hpp"
#include "core/record/document.hpp"

namespace yams::record {

Finding diagnose(std::string_view text, const Document& document);

// Of the character that holds this byte.
TextPosition positionAt(std::string_view text, std::size_t offset);

// Gives each finding the line and column of its place, in the file that it was found in.
void locate(std::string_view bytes, std::span<Finding> findings);

}  // namespace yams::record
