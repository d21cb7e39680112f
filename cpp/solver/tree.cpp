#include "solver/tree.hpp"

#include <algorithm>
#include <cmath>

#include "base/errors.hpp"

namespace showhand::solver {
namespace {

class Builder {
 public:
  explicit Builder(const Betting& betting) : betting_(betting) {
    tree.push_back({Node::kOutOfPosition, std::uint8_t(betting.first_street), 0, -1});
    grow(0, 0, 0);
  }

  std::vector<Node> tree;

 private:
  // `before` is what each player paid on earlier streets.
  void grow(int index, Chips before, int depth) {
    const Node node = tree[index];
    if (node.kind == Node::kFold || node.kind == Node::kShowdown) return;
    if (tree.size() > kMostNodes || depth > kLongestLine) {
      throw ShowhandError(std::string(depth > kLongestLine
                                          ? "a line of the betting has over 100 actions"
                                          : "the betting has over 1,000,000 nodes") +
                          ": use fewer or larger sizes, or make raises all-in");
    }
    const int first = int(tree.size());
    node.kind == Node::kDeal ? add_street(index) : add_actions(index, before);
    const int end = int(tree.size());
    tree[index].first_child = first, tree[index].children = end - first;
    for (int child = first; child < end; ++child) {
      grow(child, node.kind == Node::kDeal ? node.paid[0] : before, depth + 1);
    }
  }

  static Node::Kind after_betting(int street) {
    return street == kRiver ? Node::kShowdown : Node::kDeal;
  }

  void add_street(int index) {
    const Node deal = tree[index];
    const int street = deal.street + 1;
    const auto kind = deal.paid[0] == betting_.stack ? after_betting(street) : Node::kOutOfPosition;
    tree.push_back({kind, std::uint8_t(street), 0, index, 0, 0, 0, deal.paid});
  }

  void add_actions(int index, Chips before) {
    const Node node = tree[index];
    const int player = node.kind;
    const Chips own = node.paid[player] - before, faced = node.paid[1 - player] - before;
    const auto add = [&](Node::Kind kind, char move, Chips bet) {
      tree.push_back({kind, node.street, move, index, 0, 0, bet, node.paid});
      tree.back().paid[player] = before + bet;
    };
    if (faced) {
      add(Node::kFold, 'f', own), add(after_betting(node.street), 'c', faced);
    } else {
      add(player ? after_betting(node.street) : Node::kInPosition, 'x', 0);
    }

    const Chips all_in = betting_.stack - before, least = faced ? 2 * faced - own : 1;
    if (faced == all_in) return;
    std::vector<Chips> bets;
    for (const Size& size : (faced ? betting_.raises : betting_.bets)[node.street][player]) {
      const double wanted =
          amount(size, node.street, betting_.pot + 2 * (before + faced), faced, all_in);
      bets.push_back(std::min(std::max(Chips(wanted), least), all_in));
    }
    std::ranges::sort(bets);
    bets.erase(std::unique(bets.begin(), bets.end()), bets.end());
    for (const Chips bet : bets) add(Node::Kind(1 - player), 'b', bet);
  }

  // The player's total on the street. `pot` is as it would be after a call.
  static double amount(Size size, int street, Chips pot, Chips faced, Chips all_in) {
    const auto share = [&](double part) { return double(faced) + std::round(double(pot) * part); };
    switch (size.kind) {
      case Size::kShareOfPot: return share(size.number);
      case Size::kMultiple: return std::round(size.number * double(faced));
      case Size::kChips: return size.number;
      case Size::kGeometric: {
        const double growth = 1 + 2 * double(all_in - faced) / double(pot);
        return share((std::pow(growth, 1 / (size.number ? size.number : kStreets - street)) - 1) /
                     2);
      }
      default: return double(all_in);
    }
  }

  const Betting& betting_;
};

void add_lines(const std::vector<Node>& tree, int index, std::string line,
               std::vector<std::string>& lines) {
  const Node& node = tree[index];
  if (node.move) line.append(!line.empty(), ' ').append(node.label());
  if (!node.children) lines.push_back(line);
  for (int i = 0; i < node.children; ++i) add_lines(tree, node.first_child + i, line, lines);
}

}  // namespace

std::vector<Node> build_tree(const Betting& betting) { return Builder(betting).tree; }

std::vector<std::string> lines_of(const std::vector<Node>& tree) {
  std::vector<std::string> lines;
  add_lines(tree, 0, "", lines);
  return lines;
}

}  // namespace showhand::solver
