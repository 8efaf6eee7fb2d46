#include "core/hosts/fleet/workers.h"

namespace cyano::agents {

Workers::Claim::Claim(std::shared_ptr<Workers> workers, QString name)
    : m_workers(std::move(workers)), m_name(std::move(name))
{
    m_workers->m_claims.append(this);
    m_workers->grant();
}

Workers::Claim::~Claim()
{
    m_workers->m_claims.removeOne(this);
    m_workers->grant();
}

void Workers::grant()
{
    QStringList names;
    for (Claim *claim : m_claims.mid(0, limit)) {
        claim->m_granted.wake();
        names.append(claim->m_name);
    }
    onChanged(names);
}

} // namespace cyano::agents
