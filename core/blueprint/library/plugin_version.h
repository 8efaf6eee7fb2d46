#pragma once

#include "core/base/result.h"

#include <QList>

#include <array>
#include <compare>

namespace cyano::library {

/// A package's version, ordered as PEP 440 says. Text that is not one sorts before all that are.
class PluginVersion
{
public:
    explicit PluginVersion(const QString &text);

    const QString &text() const { return m_text; }
    bool isValid() const { return !m_release.isEmpty(); }
    /// The numbers as written: 3, 1 and 0 for `3.1.0rc1`.
    const QList<qint64> &release() const { return m_release; }
    bool isPreRelease() const { return m_isPreRelease; }
    bool isPostRelease() const { return m_isPostRelease; }
    /// Whether the first `count` numbers are those of the other, a missing number being 0.
    bool startsAs(const PluginVersion &other, qsizetype count) const;

    /// Local labels, such as `+mine`, do not count.
    std::strong_ordering operator<=>(const PluginVersion &other) const;
    bool operator==(const PluginVersion &other) const { return std::is_eq(*this <=> other); }

private:
    QString m_text;
    qint64 m_epoch = 0;
    QList<qint64> m_release;
    /// The phase (dev, a, b, rc, final) and its number, then the post and dev numbers.
    std::array<qint64, 4> m_suffix{};
    bool m_isPreRelease = false;
    bool m_isPostRelease = false;
};

/// What follows `version=` in an import: PEP 440 clauses with commas between. A bare version means itself.
class VersionSpecifier
{
public:
    /// Empty text allows everything.
    static Result<VersionSpecifier> parse(const QString &text);

    bool allows(const PluginVersion &version) const;
    /// Whether it allows any version with this first number, released or not.
    bool allowsMajor(int major) const;
    /// Whether it names one version.
    bool isExact() const;

private:
    struct Clause
    {
        QString comparison;
        PluginVersion version;
        /// Written with `.*` at the end.
        bool isPrefix = false;

        bool allows(const PluginVersion &candidate) const;
    };

    QList<Clause> m_clauses;
};

} // namespace cyano::library
