#include "core/base/suggest.h"

#include "core/base/tr.h"

#include <QVarLengthArray>

#include <algorithm>
#include <numeric>

namespace cyano {

namespace {

/// Counts insertions, deletions, substitutions and swaps of neighbours; gives up past `limit`.
qsizetype editDistance(QStringView a, QStringView b, qsizetype limit)
{
    using Row = QVarLengthArray<qsizetype, 96>;
    Row rows[3] = {Row(b.size() + 1), Row(b.size() + 1), Row(b.size() + 1)};
    std::iota(rows[0].begin(), rows[0].end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        Row &row = rows[i % 3];
        const Row &above = rows[(i + 2) % 3];
        const Row &twoAbove = rows[(i + 1) % 3];
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            const bool same = a[i - 1].toLower() == b[j - 1].toLower();
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
        if (*std::ranges::min_element(row) > limit)
            return limit + 1;
    }
    return rows[a.size() % 3][b.size()];
}

} // namespace

QString nearestName(const QString &name, const QStringList &candidates)
{
    constexpr qsizetype longestName = 200;
    if (name.size() > longestName)
        return {};
    qsizetype allowed = name.size() < 3 ? 0 : name.size() < 7 ? 1 : 2;
    QString best;
    for (const QString &candidate : candidates) {
        if (candidate == name || std::abs(candidate.size() - name.size()) > allowed)
            continue;
        if (const qsizetype distance = editDistance(name, candidate, allowed); distance <= allowed) {
            best = candidate;
            allowed = distance - 1;
        }
    }
    return best;
}

QString withSuggestion(const QString &message, const QString &name, const QStringList &candidates)
{
    const QString near = nearestName(name, candidates);
    return near.isEmpty() ? message : message + u' ' + Tr::tr("Did you mean '%1'?").arg(near);
}

} // namespace cyano
