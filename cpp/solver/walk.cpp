#include "solver/walk.hpp"

#include <algorithm>

#include "simd/kernel.hpp"

namespace showhand::solver {
namespace {

constexpr int kScratchRows = 2 * simd::kHandStep + 1;

int rows_of(const Street& street) {
  return std::max(street.schedules[0].most_rows, street.schedules[1].most_rows);
}

}  // namespace

Walk::Walk(const Game& game, const std::vector<Ladders>& ladders, const Storage& storage,
           Walk* leader)
    : game_(game),
      ladders_(ladders),
      storage_(storage),
      kernel_(simd::active_kernel().solver),
      scratch_(kScratchRows, game.widest()) {
  rows_[kStreets] = Rows(kFixedRows, game.widest());
  for (int player = 0; player < 2; ++player) {
    std::ranges::copy(game.boards.hands[player].weights, rows_[kStreets][range_of(player).number]);
  }
  for (int street = game.tree[0].street + (leader != nullptr); street < kStreets; ++street) {
    rows_[street] = Rows(rows_of(game.streets[street]), game.widest());
    for (int player = 0; player < 2; ++player)
      steps_[street][player] = prepare(street, player, leader);
  }
}

std::size_t Walk::bytes(const Game& game) {
  std::size_t rows = kScratchRows + kFixedRows;
  for (const Street& street : game.streets) rows += rows_of(street);
  return rows * game.widest() * sizeof(float);
}

Walk::Steps Walk::prepare(int street, int player, Walk* leader) {
  const Schedule& schedule = game_.streets[street].schedules[player];
  const std::vector<Node>& tree = game_.tree;
  Steps steps;
  for (const Row row : schedule.rows) {
    steps.rows.push_back(
        (leader && row.street == tree[0].street ? leader : this)->rows_[row.street][row.number]);
  }
  const std::size_t count = schedule.endings.size();
  steps.losing.resize(count), steps.half_swing.resize(count);
  steps.showdowns.resize(count / simd::kHandStep), steps.lanes.resize(count / simd::kHandStep);
  const double chance = game_.chance(street);
  for (std::size_t i = 0; i < count; ++i) {
    const int index = schedule.endings[i];
    if (index < 0) continue;
    const bool is_fold = tree[index].kind == Node::kFold;
    const double losing = game_.payoff(index, is_fold && tree[tree[index].parent].kind != player);
    steps.losing[i] = float(chance * losing);
    steps.half_swing[i] = is_fold ? 0 : float(chance * (game_.payoff(index, true) - losing) / 2);
    steps.showdowns[i / simd::kHandStep] += !is_fold, ++steps.lanes[i / simd::kHandStep];
  }
  return steps;
}

void Walk::visit(const Pass& pass, int index, float* const* sums, const Deal& deal) {
  const Board& board = game_.boards.all[index];
  const Schedule& schedule = game_.streets[board.street].schedules[pass.player];
  const Steps& steps = steps_[board.street][pass.player];
  const simd::Matchup matchup = ladders_[index].matchup(game_.boards, board, pass.player);
  const int width = game_.boards.hands[pass.player].width;
  // add_renamed_boards() counts a board once for every renaming, also those that leave it alone.
  const float weight =
      index ? 1 / float(game_.boards.symmetries[board.symmetry].renamings.size()) : 1;

  for (const auto [kind, subject, first_row] : schedule.steps) {
    float* const* const rows = &steps.rows[first_row];
    const auto at_decision = [&, node = subject](auto use) {
      with_decision(kernel_, game_, storage_, index, node, use);
    };
    switch (kind) {
      case Step::kSpread:
        at_decision([&](const auto& routines, const auto& decision) {
          routines.spread(pass.kind, decision, pass.discounts, rows[0], rows + 1);
        });
        break;
      case Step::kSettle:
        kernel_.settle(
            matchup,
            {steps.lanes[subject / simd::kHandStep], steps.showdowns[subject / simd::kHandStep],
             rows, rows + simd::kHandStep, &steps.losing[subject], &steps.half_swing[subject]},
            scratch_[0]);
        break;
      case Step::kDeal: {
        const std::span deals(rows, schedule.deals.size());
        for (float* row : deals) std::fill_n(row, width, 0.0f);
        if (deal) deal(deals);
        for (int i = 0; !deal && i < board.children; ++i) visit(pass, board.first_child + i, rows);
        add_renamed_boards(board, pass.player, deals);
        break;
      }
      case Step::kAdd:
        for (int a = 1; a < game_.tree[subject].children; ++a)
          kernel_.add(rows[0], rows[a], 1, width);
        break;
      case Step::kChoose:
        if (index == pass.watched) pass.watch(subject, rows);
        if (game_.tree[subject].children == 1) break;
        at_decision([&](const auto& routines, const auto& decision) {
          routines.choose(pass.kind, decision, pass.discounts, rows, scratch_[0]);
        });
        break;
      case Step::kYield: kernel_.add(sums[subject], rows[0], weight, width);
    }
  }
}

// Hands that are alike get the very same sum, so that rounding never sets their strategies apart.
void Walk::add_renamed_boards(const Board& board, int player, std::span<float* const> rows) const {
  const Symmetry& symmetry = game_.boards.symmetries[board.symmetry];
  const std::vector<std::uint16_t>& alike = symmetry.alike[player];
  if (alike.empty()) return;
  const int size = int(alike.size());
  std::vector<float> repeats(size);  // how often the renamings give each hand that is alike
  for (const int first : alike) ++repeats[first];
  for (float& count : repeats) count = count ? float(symmetry.renamings.size()) / count : 0;
  for (float* row : rows) {
    for (int hand = 0; hand < size; ++hand) {
      if (alike[hand] != hand) row[alike[hand]] += row[hand];
    }
    for (int hand = size - 1; hand >= 0; --hand)
      row[hand] = row[alike[hand]] * repeats[alike[hand]];
  }
}

}  // namespace showhand::solver
