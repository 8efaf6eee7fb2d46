#include "core/hosts/listener/machine_guard.h"

#include "core/base/log.h"

namespace cyano::agents {

namespace {

/// A live agent polls more often than this.
constexpr qint64 silenceOfEndedBoot = 6000;
/// A poll may still have been on its way when its agent dialled again with new marks.
constexpr qint64 timeInTransit = 1000;

bool isBoundMachine(const Record &record, const MachineGuard::Caller &caller)
{
    // Until an agent of version 1 is bound, only its address tells it from a copy.
    if (record.marks.isEmpty())
        return caller.machine.address == record.address;
    // A job that began before the agent was updated sends no marks.
    if (caller.marks.isEmpty())
        return !caller.isPolling && caller.machine.address == record.address;
    return caller.marks.completedFrom(record.marks) == record.marks
           || (caller.marks.hasSameBoot(record.marks) && caller.marks.hasSameHardware(record.marks));
}

/// After a reboot, or after its network cards were replaced while it ran.
bool mayBeBoundMachine(const Record &record, const MachineMarks &marks)
{
    return record.marks.isEmpty()
           || (!marks.isEmpty() && (marks.hasSameBoot(record.marks) || marks.hasSameHardware(record.marks)));
}

} // namespace

bool isEnrolledMachine(const Record &record, const MachineMarks &marks, const QString &address)
{
    return record.marks.isEmpty() ? address == record.address : mayBeBoundMachine(record, marks);
}

Result<MachineGuard::Verdict> MachineGuard::judge(const Record &record, const Caller &caller)
{
    if (isBoundMachine(record, caller))
        return admit(record, caller);
    const Result<bool> wasRefused = m_registry.isRefused(record.id, caller.marks, caller.machine.address);
    if (!wasRefused)
        return wasRefused.failure();
    if (*wasRefused || !mayBeBoundMachine(record, caller.marks))
        return refuse(record, caller);
    if (!caller.isPolling)
        return Verdict::Wait;

    Times &times = m_times[record.id];
    const QString key = caller.marks.toText() + caller.machine.address;
    const qint64 since = times.waitingSince.value(key, m_clock.elapsed());
    times.waitingSince.remove(key);
    if (times.heardAt > since + timeInTransit)
        return refuse(record, caller);
    if (m_clock.elapsed() - times.heardAt > silenceOfEndedBoot)
        return admit(record, caller);
    times.waitingSince.insert(key, since);
    return Verdict::Wait;
}

Result<MachineGuard::Verdict> MachineGuard::admit(const Record &record, const Caller &caller)
{
    if (!caller.isPolling)
        return Verdict::Admit;
    m_times[record.id].heardAt = m_clock.elapsed();
    const MachineMarks marks = caller.marks.completedFrom(record.marks);
    if (marks != record.marks || caller.machine.address != record.address) {
        if (const Result<> bound = m_registry.bind(record.id, marks, caller.machine.address); !bound)
            return bound.failure();
    }
    return Verdict::Admit;
}

Result<MachineGuard::Verdict> MachineGuard::refuse(const Record &record, const Caller &caller)
{
    qCDebug(logListener) << "agent" << record.id << "refused at" << caller.machine.address;
    // It is refused even if that cannot be written down.
    if (caller.isPolling)
        std::ignore = m_registry.refuse(record.id, caller.marks, caller.machine);
    return Verdict::Refuse;
}

} // namespace cyano::agents
