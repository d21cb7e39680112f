// What a game's Python encoding tells its environment, so that each fact has one home.
#pragma once

#include <algorithm>
#include <any>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "rankings/ranking.hpp"

namespace showhand::envs {

using Chips = std::int64_t;
using Number = std::uint16_t;  // of an action
using Numbers = std::vector<std::int64_t>;
using SharedRanking = std::shared_ptr<const Ranking>;

struct Setup {
  int seats, actions, width;  // the last is the size of an observation
  std::vector<Card> deck;
  std::map<std::string, int> parts;  // where each part of an observation starts
  // A whole number or a flag is Chips, and a list Numbers. What is None in Python is absent.
  std::map<std::string, std::any> facts;
  int feature_width = 0;  // of one listed action
  std::map<std::string, int> features = {};

  int at(const std::string& part) const { return parts.at(part); }
  int feature(const std::string& part) const { return features.at(part); }
  bool has(const std::string& name) const { return facts.contains(name); }

  template <class T>
  const T& get(const std::string& name) const {
    return std::any_cast<const T&>(facts.at(name));
  }
  Chips number(const std::string& name) const { return get<Chips>(name); }
  Chips number(const std::string& name, Chips absent) const {
    return has(name) ? number(name) : absent;
  }
  bool flag(const std::string& name) const { return number(name) != 0; }
};

// The bet sizes of games/_shared/sizes.py, which are consecutive actions.
class Sizes {
 public:
  explicit Sizes(const Setup& setup)
      : first_(int(setup.number("first_size"))), ratios_(setup.get<Numbers>("sizes")) {}

  int end() const { return first_ + int(ratios_.size() / 2); }
  bool has(int action) const { return first_ <= action && action < end(); }

  Number* list(Number* out) const {
    for (int action = first_; action < end(); ++action) *out++ = Number(action);
    return out;
  }

  // `base` and the action's share of `unit`, rounded down into the legal amounts.
  Chips amount(int action, Chips base, Chips unit, Chips least, Chips most, Chips step = 1) const {
    const Chips above = ratios_[2 * (action - first_)], below = ratios_[2 * (action - first_) + 1];
    Chips chips = above ? most : least;  // a ratio over 0 is "all_in", and 0 over 0 "min"
    // The product may not fit 64 bits, but then it is far above any stack.
    if (below && double(unit) * double(above) < double(below) * 1e17) {
      chips = std::clamp(base + unit / below * above + unit % below * above / below, least, most);
    }
    return step == 1 ? chips : chips - (chips - least) % step;
  }

 private:
  int first_;
  Numbers ratios_;
};

}  // namespace showhand::envs
