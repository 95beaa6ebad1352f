// The four ways that tiles slide, and their names in commands, saves and JSON.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace yams::g2048 {

enum class Direction : std::uint8_t { Left, Right, Up, Down };

inline constexpr std::array kDirections{Direction::Left, Direction::Right, Direction::Up,
                                        Direction::Down};

constexpr std::string_view nameOf(Direction direction) {
  constexpr std::array<std::string_view, kDirections.size()> kNames{"left", "right", "up", "down"};
  return kNames[static_cast<std::size_t>(direction)];
}

constexpr std::optional<Direction> directionNamed(std::string_view name) {
  for (const Direction direction : kDirections) {
    if (nameOf(direction) == name) return direction;
  }
  return std::nullopt;
}

}  // namespace yams::g2048
