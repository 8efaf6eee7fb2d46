#pragma once

#include "core/base/diagnostic.h"
#include "core/base/value.h"

#include <QSet>

#include <deque>
#include <functional>

namespace cyano::dsl {

inline constexpr qsizetype maxDiagnostics = 1000;

/// Collects diagnostics, one for each mistake, and bounds the work that a blueprint can cause.
class Reporter
{
public:
    /// `fallback` stands in for a range that is not valid.
    explicit Reporter(SourceRange fallback, bool strict = false);

    /// A fault reached again, through an alias or an inherited default, is reported once.
    /// The result stays valid, so that fixes can be added.
    Diagnostic &report(Severity severity, const char *code, const SourceRange &range, const QString &summary,
                       const QString &detail = {});
    Diagnostic &error(const char *code, const SourceRange &range, const QString &summary,
                      const QString &detail = {});
    Diagnostic &warning(const char *code, const SourceRange &range, const QString &summary,
                        const QString &detail = {});
    /// For what Cloudify refuses and Cyanotype need not: an error only when strict.
    Diagnostic &portability(const char *code, const SourceRange &range, const QString &summary,
                            const QString &detail);
    void add(const Diagnostic &diagnostic);

    /// The candidate that a name is probably a slip for. The search is slow, so only early faults get one.
    QString nearest(const QString &name, const std::function<QStringList()> &candidates) const;
    /// Whether more diagnostics would be read, and so are worth the cost of a fix.
    bool wantsFixes() const;

    /// Inheritance, defaults and functions can multiply a small file beyond any memory. Passes pay for
    /// what they build or visit, and stop when this returns false.
    bool spend(qint64 units, const SourceRange &range);
    /// Reports a limit, after which nothing can be spent.
    void abandon(const SourceRange &range, const QString &summary, const QString &detail = {});
    bool isExhausted() const { return m_budget < 0; }

    bool hasErrors() const { return m_hasErrors; }
    /// In the order of the text, the fallback's file first.
    Diagnostics finish() const;

private:
    SourceRange m_fallback;
    bool m_strict;
    bool m_hasErrors = false;
    qint64 m_budget;
    std::deque<Diagnostic> m_diagnostics;
    Diagnostic m_discarded;
    QSet<QString> m_seen;
};

/// What Reporter::spend charges, in proportion to time and memory.
namespace cost {
inline constexpr qint64 visit = 1;
inline constexpr qint64 entry = 8;
inline constexpr qint64 definition = 30;
} // namespace cost

/// Adds "Did you mean" and its fix. Does nothing if `meant` is empty. The fix is safe only for a keyword of
/// the language that differs in case or punctuation alone: `max_length` is one letter pair from `min_length`.
void offerName(Diagnostic &diagnostic, const QString &written, const QString &meant, bool isKeyword = false);

/// A value in a few words, for a message: `the text 'abc'`, `a list`.
QString describe(const Value &value);
QString describe(Value::Kind kind);
/// `'a', 'b', 'c'`, shortened if there are many.
QString quotedList(const QStringList &names);
/// `plugin.yaml:12`
QString placeOf(const SourceRange &range);

} // namespace cyano::dsl
