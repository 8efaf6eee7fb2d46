#include "core/blueprint/layout/layers.h"

#include <numeric>
#include <random>

namespace cyano::layout {

namespace {

using Steps = std::vector<Layers::Step>;

class Ordering
{
public:
    explicit Ordering(Layers &layers) : m_layers(layers), m_places(layers.vertices.size()) {}

    // Walking the graph keeps each branch together, which already draws a tree without crossings.
    void startFrom(const std::vector<int> &roots)
    {
        std::vector<int> visits(m_places.size(), -1);
        int clock = 0;
        std::vector<int> stack(roots.rbegin(), roots.rend());
        while (!stack.empty()) {
            const int index = stack.back();
            stack.pop_back();
            if (visits[index] >= 0)
                continue;
            visits[index] = clock++;
            for (const Steps *steps : {&m_layers.vertices[index].up, &m_layers.vertices[index].down}) {
                for (auto step = steps->rbegin(); step != steps->rend(); ++step)
                    stack.push_back(step->other);
            }
        }
        for (std::vector<int> &row : m_layers.rows) {
            std::ranges::sort(row, {}, [&](int index) { return visits[index]; });
            number(row);
        }
    }

    void sweep(bool downwards)
    {
        const size_t count = m_layers.rows.size();
        std::vector<double> wishes(m_places.size());
        for (size_t i = 1; i < count; ++i) {
            std::vector<int> &row = m_layers.rows[downwards ? i : count - 1 - i];
            std::vector<int> movers;
            const auto stepsOf = [&](int index) -> const Steps & {
                return downwards ? m_layers.vertices[index].up : m_layers.vertices[index].down;
            };
            for (const int index : row) {
                for (const Layers::Step &step : stepsOf(index))
                    wishes[index] += farEnd(step) / double(stepsOf(index).size());
                if (!stepsOf(index).empty())
                    movers.push_back(index);
            }
            std::ranges::stable_sort(movers, {}, [&](int index) { return wishes[index]; });
            auto mover = movers.begin();
            for (int &index : row) {
                if (!stepsOf(index).empty())
                    index = *mover++;
            }
            number(row);
        }
    }

    void swapNeighbours(bool evenIfEqual)
    {
        bool improved = true;
        for (int round = 0; improved && round < 6; ++round) {
            improved = false;
            for (std::vector<int> &row : m_layers.rows) {
                for (size_t i = 1; i < row.size(); ++i) {
                    const auto [now, swapped] = crossingsBetween(row[i - 1], row[i]);
                    if (swapped < now || (evenIfEqual && now > 0 && swapped == now)) {
                        std::swap(m_places[row[i - 1]], m_places[row[i]]);
                        std::swap(row[i - 1], row[i]);
                        improved = improved || swapped < now;
                    }
                }
            }
        }
    }

    qint64 crossings() const
    {
        qint64 total = 0;
        std::vector<std::pair<double, double>> lines;
        std::vector<double> passed;
        for (const std::vector<int> &row : m_layers.rows) {
            lines.clear();
            passed.clear();
            for (const int index : row) {
                for (const Layers::Step &step : m_layers.vertices[index].down)
                    lines.emplace_back(placeOf(index, step.ownOffset), farEnd(step));
            }
            std::ranges::sort(lines);
            for (const auto &[top, bottom] : lines) {
                const auto place = std::ranges::upper_bound(passed, bottom);
                total += passed.end() - place;
                passed.insert(place, bottom);
            }
        }
        return total;
    }

private:
    void number(const std::vector<int> &row)
    {
        for (size_t i = 0; i < row.size(); ++i)
            m_places[row[i]] = int(i);
    }

    double placeOf(int index, double offset) const
    {
        return m_places[index] + offset / (m_layers.vertices[index].width + 1);
    }

    double farEnd(const Layers::Step &step) const { return placeOf(step.other, step.otherOffset); }

    /// As they stand, and if they changed places.
    std::pair<int, int> crossingsBetween(int left, int right) const
    {
        std::pair<int, int> counts;
        for (const auto side : {&Layers::Vertex::up, &Layers::Vertex::down}) {
            for (const Layers::Step &a : m_layers.vertices[left].*side) {
                const double leftEnd = farEnd(a);
                for (const Layers::Step &b : m_layers.vertices[right].*side) {
                    const double rightEnd = farEnd(b);
                    counts.first += leftEnd > rightEnd;
                    counts.second += leftEnd < rightEnd;
                }
            }
        }
        return counts;
    }

    Layers &m_layers;
    std::vector<int> m_places;
};

} // namespace

qint64 orderRows(Layers &layers, int attempts)
{
    Ordering ordering(layers);
    std::vector<int> roots(layers.vertices.size());
    std::iota(roots.begin(), roots.end(), 0);
    // NOLINTNEXTLINE(bugprone-random-generator-seed): one blueprint must always give one picture.
    std::minstd_rand random;

    auto best = layers.rows;
    qint64 fewest = std::numeric_limits<qint64>::max();
    const auto keepIfBest = [&] {
        if (const qint64 crossings = ordering.crossings(); crossings < fewest) {
            fewest = crossings;
            best = layers.rows;
        }
    };
    for (int attempt = 0; attempt < attempts && fewest > 0; ++attempt) {
        ordering.startFrom(roots);
        keepIfBest();
        for (int round = 0; round < 6 && fewest > 0; ++round) {
            ordering.sweep((round + attempt) % 2 == 0);
            ordering.swapNeighbours(round % 4 >= 2);
            keepIfBest();
        }
        std::swap(roots.front(), roots[random() % roots.size()]);
    }
    layers.rows = std::move(best);
    return fewest;
}

} // namespace cyano::layout
