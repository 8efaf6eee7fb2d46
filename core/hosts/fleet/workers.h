#pragma once

#include "core/base/async.h"

namespace cyano::agents {

/// Lets only so many operations run on a host at once, in the order in which they came.
class Workers
{
public:
    /// With the names of those that run.
    std::function<void(const QStringList &)> onChanged = [](const QStringList &) {};
    int limit = 1;

    /// A place in the queue, and then a worker, for as long as it lives.
    class Claim
    {
    public:
        Claim(std::shared_ptr<Workers> workers, QString name);
        ~Claim();
        Q_DISABLE_COPY_MOVE(Claim)

        Wakeup::Sleep granted() { return m_granted.next(); }

    private:
        friend Workers;
        std::shared_ptr<Workers> m_workers;
        QString m_name;
        Wakeup m_granted;
    };

private:
    void grant();

    QList<Claim *> m_claims;
};

} // namespace cyano::agents
