#pragma once

#include "core/hosts/registry/registry.h"

#include <QElapsedTimer>

namespace cyano::agents {

/// Lets only one machine use an agent's credential, which any copy of that machine's disk also has.
class MachineGuard
{
public:
    enum class Verdict {
        Admit,
        /// It may be the same machine after a reboot, which is known once the earlier boot has stayed silent.
        Wait,
        Refuse,
    };

    struct Caller
    {
        MachineMarks marks;
        RefusedMachine machine;
        /// Only the resident process polls, and only it reads its marks afresh.
        bool isPolling = false;
    };

    explicit MachineGuard(Registry &registry) : m_registry(registry) { m_clock.start(); }

    /// Also records a new binding or a refusal.
    Result<Verdict> judge(const Record &record, const Caller &caller);

private:
    Result<Verdict> admit(const Record &record, const Caller &caller);
    Result<Verdict> refuse(const Record &record, const Caller &caller);

    /// In milliseconds of `m_clock`.
    struct Times
    {
        /// When the bound machine last polled. The listener's start counts as such a time.
        qint64 heardAt = 0;
        /// When each other caller was first told to wait.
        QHash<QString, qint64> waitingSince;
    };

    Registry &m_registry;
    QElapsedTimer m_clock;
    QHash<qint64, Times> m_times;
};

/// Whether it may be the machine that the record is bound to, whatever credential it has.
bool isEnrolledMachine(const Record &record, const MachineMarks &marks, const QString &address);

} // namespace cyano::agents
