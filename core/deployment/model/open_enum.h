#pragma once

#include <QStringList>

namespace cyano::model {

/// One of the kinds that the code tells apart, or `Kind::Other` with a name that a manager or a plugin chose.
/// `namesOf(Kind)` spells the kinds in their order, and `Other` comes last.
template <typename Kind>
class OpenEnum
{
public:
    OpenEnum(Kind kind = {}) : m_kind(kind) { Q_ASSERT(kind != Kind::Other); }

    static OpenEnum named(const QString &name)
    {
        OpenEnum found;
        const qsizetype position = namesOf(Kind()).indexOf(name);
        found.m_kind = position < 0 ? Kind::Other : Kind(position);
        if (position < 0)
            found.m_otherName = name;
        return found;
    }

    Kind kind() const { return m_kind; }
    /// As it is stored and printed: never translated.
    const QString &name() const
    {
        return m_kind == Kind::Other ? m_otherName : namesOf(Kind()).at(qsizetype(m_kind));
    }

    bool operator==(const OpenEnum &) const = default;
    bool operator==(Kind kind) const { return m_kind == kind; }

private:
    Kind m_kind;
    QString m_otherName;
};

} // namespace cyano::model
