#include "solver/schedule.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "simd/solver_kernel.hpp"

namespace showhand::solver {
namespace {

class Scheduler {
 public:
  Scheduler(const std::vector<Node>& tree, int player, const std::vector<int>& roots,
            const std::vector<Row>& reach)
      : tree_(tree), player_(player), roots_(roots), street_(tree[roots[0]].street) {
    for (std::size_t i = 0; i < roots.size(); ++i) go_down(roots[i], reach[i]);
    // The last folds fill the lanes that the last showdowns leave.
    for (const Ending& fold : std::exchange(folds_, {})) wait(showdowns_, fold);
    if (!showdowns_.empty()) settle(showdowns_);
    if (done.deals.empty()) return;

    std::vector<Row> values(done.deals.size());
    std::ranges::generate(values, [&] { return take(); });
    emit(Step::kDeal, 0, values);
    for (std::size_t i = 0; i < values.size(); ++i) go_up(done.deals[i], values[i]);
  }

  Schedule done;

 private:
  struct Ending {
    int node;
    Row reach;
  };

  Row take() {
    if (free_.empty()) free_.push_back(done.most_rows++), users_.push_back(0);
    const Row row{street_, free_.back()};
    free_.pop_back();
    return use(row);
  }
  Row use(Row row) {
    if (row.street == street_) ++users_[row.number];
    return row;
  }
  void release(Row row) {
    if (row.street == street_ && --users_[row.number] == 0) free_.push_back(row.number);
  }

  void emit(Step::Kind kind, int subject, const std::vector<Row>& rows) {
    done.steps.push_back({kind, subject, int(done.rows.size())});
    done.rows.insert(done.rows.end(), rows.begin(), rows.end());
  }

  // Takes over one use of `reach`.
  void go_down(int index, Row reach) {
    const Node& node = tree_[index];
    if (node.kind == Node::kDeal)
      return done.deals.push_back(index), done.reach_at_deals.push_back(reach);
    if (!node.is_decision())
      return wait(node.kind == Node::kFold ? folds_ : showdowns_, {index, reach});

    const bool splits = node.kind != player_ && node.children > 1;
    std::vector<Row> rows{reach};
    if (splits) release(reach);  // an action may write over it
    for (int a = 0; a < node.children; ++a) rows.push_back(splits ? take() : use(reach));
    splits ? emit(Step::kSpread, index, rows) : release(reach);
    for (int a = 0; a < node.children; ++a) go_down(node.first_child + a, rows[1 + a]);
  }

  void wait(std::vector<Ending>& waiting, Ending ending) {
    waiting.push_back(ending);
    if (waiting.size() == simd::kHandStep) settle(waiting);
  }

  // The kernel reads all the lanes of a vector before it writes any. A narrow one has not read the
  // later lanes by then, so a lane's values take only rows that it or an earlier lane has freed.
  void settle(std::vector<Ending>& waiting) {
    std::vector<Row> rows(simd::kHandStep, kZeros);
    rows.resize(2 * simd::kHandStep, kUnread);
    const int first = int(done.endings.size());
    done.endings.resize(first + simd::kHandStep, -1);
    for (std::size_t i = 0; i < waiting.size(); ++i) {
      done.endings[first + i] = waiting[i].node;
      release(rows[i] = waiting[i].reach);
      rows[simd::kHandStep + i] = take();
    }
    emit(Step::kSettle, first, rows);
    for (std::size_t i = 0; i < waiting.size(); ++i)
      go_up(waiting[i].node, rows[simd::kHandStep + i]);
    waiting.clear();
  }

  void go_up(int index, Row value) {
    const int parent = tree_[index].parent;
    if (parent < 0 || tree_[parent].kind == Node::kDeal) {
      // Roots are in the order of their indexes, as the tree is built depth first.
      emit(Step::kYield, int(std::ranges::lower_bound(roots_, index) - roots_.begin()), {value});
      return release(value);
    }
    const Node& node = tree_[parent];
    auto& [rows, known] = values_[parent];
    rows.resize(node.children);
    rows[index - node.first_child] = value;
    if (++known < node.children) return;

    const std::vector<Row> all = std::move(rows);
    values_.erase(parent);
    emit(node.kind == player_ ? Step::kChoose : Step::kAdd, parent, all);
    for (int a = 1; a < node.children; ++a) release(all[a]);
    go_up(parent, all[0]);
  }

  const std::vector<Node>& tree_;
  const int player_;
  const std::vector<int>& roots_;
  const int street_;
  std::vector<int> users_, free_;
  std::vector<Ending> showdowns_, folds_;
  std::unordered_map<int, std::pair<std::vector<Row>, int>>
      values_;  // of decisions that wait for more
};

}  // namespace

Schedule schedule(const std::vector<Node>& tree, int player, const std::vector<int>& roots,
                  const std::vector<Row>& reach_at_roots) {
  return Scheduler(tree, player, roots, reach_at_roots).done;
}

}  // namespace showhand::solver
