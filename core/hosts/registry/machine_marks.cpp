#include "core/hosts/registry/machine_marks.h"

#include <QCryptographicHash>

#include <array>

namespace cyano::agents {

namespace {

constexpr std::array<QStringView, 4> hardwareKinds = {u"board", u"cloud", u"system", u"nic"};

} // namespace

MachineMarks MachineMarks::fromHeader(const QByteArray &header)
{
    MachineMarks marks;
    for (const QByteArray &word : header.simplified().toLower().split(' ')) {
        const qsizetype equals = word.indexOf('=');
        const QString kind = QString::fromLatin1(word.left(equals));
        const bool isKnown = kind == u"boot" || std::ranges::count(hardwareKinds, kind) > 0;
        if (!isKnown || equals < 0 || equals + 1 == word.size())
            continue;
        // A machine id is meant to stay private, so only a digest is stored.
        const QByteArray digest = QCryptographicHash::hash(word, QCryptographicHash::Sha256).left(12).toHex();
        marks.m_words.append(kind + u'=' + QString::fromLatin1(digest));
    }
    marks.m_words.sort();
    marks.m_words.removeDuplicates();
    return marks;
}

MachineMarks MachineMarks::fromText(const QString &text)
{
    MachineMarks marks;
    marks.m_words = text.split(u' ', Qt::SkipEmptyParts);
    return marks;
}

QString MachineMarks::nameInHeader(const QByteArray &header)
{
    for (const QByteArray &word : header.simplified().split(' ')) {
        if (word.startsWith("name="))
            return QString::fromUtf8(word.mid(5, 255));
    }
    return {};
}

QString MachineMarks::toText() const
{
    return m_words.join(u' ');
}

QStringList MachineMarks::ofKind(QStringView kind) const
{
    QStringList words = m_words;
    words.removeIf([&](const QString &word) { return word.section(u'=', 0, 0) != kind; });
    return words;
}

bool MachineMarks::hasSameBoot(const MachineMarks &other) const
{
    const QStringList own = ofKind(u"boot");
    return !own.isEmpty() && own == other.ofKind(u"boot");
}

bool MachineMarks::hasSameHardware(const MachineMarks &other) const
{
    return std::ranges::all_of(hardwareKinds, [&](QStringView kind) {
        const QStringList own = ofKind(kind);
        const QStringList others = other.ofKind(kind);
        // A machine that had a network card cannot be dialling without one.
        if (own.isEmpty() != others.isEmpty())
            return kind != u"nic";
        return own.isEmpty() || std::ranges::find_first_of(own, others) != own.end();
    });
}

MachineMarks MachineMarks::completedFrom(const MachineMarks &earlier) const
{
    MachineMarks marks = *this;
    for (const QStringView kind : hardwareKinds) {
        if (kind != u"nic" && ofKind(kind).isEmpty())
            marks.m_words += earlier.ofKind(kind);
    }
    marks.m_words.sort();
    return marks;
}

} // namespace cyano::agents
