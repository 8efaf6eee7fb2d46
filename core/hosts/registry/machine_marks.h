#pragma once

#include <QStringList>

namespace cyano::agents {

/// What tells a machine from a copy of its disk: words of the form `KIND=DIGEST`. docs/agent-protocol.md
/// lists the kinds. An agent of version 1 has none.
class MachineMarks
{
public:
    MachineMarks() = default;
    static MachineMarks fromHeader(const QByteArray &header);
    static MachineMarks fromText(const QString &text);
    /// The host's name, which is for people and is not a mark.
    static QString nameInHeader(const QByteArray &header);

    QString toText() const;
    bool isEmpty() const { return m_words.isEmpty(); }
    /// Whether both come from one start of one system.
    bool hasSameBoot(const MachineMarks &other) const;
    /// Each kind that both have must agree in at least one value, so a network card may be added or removed.
    bool hasSameHardware(const MachineMarks &other) const;
    /// Adds the kinds that only `earlier` has, since a mark may be unreadable early in a boot.
    MachineMarks completedFrom(const MachineMarks &earlier) const;

    bool operator==(const MachineMarks &) const = default;

private:
    QStringList ofKind(QStringView kind) const;

    /// Sorted.
    QStringList m_words;
};

} // namespace cyano::agents
