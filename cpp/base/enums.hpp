// Enums whose names the bindings export, so that Python never numbers one by hand.
#pragma once

#include <cstdint>

// Each defines the enum `Name`, and `kNameNames`: its enumerators as one text, "kFirst, kSecond".
// Give no enumerator a value, since its place in that text is its number.
#define SHOWHAND_ENUM(Name, ...)            \
  enum Name : std::uint8_t { __VA_ARGS__ }; \
  static constexpr const char* k##Name##Names = #__VA_ARGS__

#define SHOWHAND_ENUM_CLASS(Name, ...)            \
  enum class Name : std::uint8_t { __VA_ARGS__ }; \
  static constexpr const char* k##Name##Names = #__VA_ARGS__
