// One picture of the screen, as a value: a view draws it, and the Screen shows it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "native_cli/console/screen/event.hpp"

namespace yams::cli {

// A colour of the 256, and its stand-in among the basic 8. The default is the terminal's own.
struct Colour {
  short rich = -1;
  short basic = -1;
};

// The user's theme picks these, so they read on a light background as on a dark one.
inline constexpr Colour kRed{1, 1};
inline constexpr Colour kGreen{2, 2};
inline constexpr Colour kYellow{3, 3};
inline constexpr Colour kCyan{6, 6};

struct Look {
  Colour ink = {};
  Colour paper = {};
  bool bold = false;
  bool dim = false;
  bool reverse = false;
};

inline constexpr Look kBold{.bold = true};
inline constexpr Look kDim{.dim = true};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 1;

  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
};

// What the terminal can show.
struct Display {
  int width = 80;
  int height = 24;
  bool unicode = true;     // Else the Screen puts the nearest ASCII in place of each character.
  bool colour = true;      // Else it leaves colours out.
  bool richColour = true;  // Else it takes each colour's basic stand-in.
};

class Canvas {
 public:
  struct Stroke {
    int x;
    int y;
    std::string text;
    Look look;
  };

  explicit Canvas(Display display) : display_(display) {}

  const Display& display() const { return display_; }
  int width() const { return display_.width; }
  int height() const { return display_.height; }

  // Later strokes cover earlier ones. Text is made printable, and cut at the canvas's edge.
  // Returns the column after the text.
  int write(int x, int y, std::string_view text, const Look& look = {});
  void writeCentred(const Rect& line, std::string_view text, const Look& look = {});

  // With a character that is one column wide.
  void fill(const Rect& area, const Look& look = {}, std::string_view character = " ");

  // Greys the text that is drawn so far, and takes every click away.
  void fade();

  // A click in the area becomes this event. Later areas cover earlier ones.
  void onClick(const Rect& area, const Event& event) { spots_.push_back({area, event}); }
  Event clickAt(int x, int y) const;

  const std::vector<Stroke>& strokes() const { return strokes_; }

 private:
  struct Spot {
    Rect area;
    Event event;
  };

  Display display_;
  std::vector<Stroke> strokes_;
  std::vector<Spot> spots_;
};

}  // namespace yams::cli
