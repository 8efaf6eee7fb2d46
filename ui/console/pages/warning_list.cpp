#include "ui/console/pages/warning_list.h"

#include "ui/console/run/open_deployment.h"

namespace cyano::ui {

WarningList::WarningList(OpenDeployment *deployment) : FactList(tr("Warnings")), m_deployment(deployment)
{
    setObjectName("warnings");
    connect(this, &FactList::picked, deployment,
            [deployment](const Pick &pick) { deployment->select(pick); });
    connect(deployment, &OpenDeployment::blueprintChanged, this, [this] {
        if (!m_deployment->live().blueprint) {
            m_leftovers.clear();
            setFindings({});
        }
    });
    connect(deployment, &OpenDeployment::changed, this, [this] {
        const QStringList &leftovers = m_deployment->live().run().leftovers;
        if (std::exchange(m_leftovers, leftovers) == leftovers)
            return;
        refresh();
        if (!m_leftovers.isEmpty())
            emit leftoversFound();
    });
}

void WarningList::setFindings(const Diagnostics &findings)
{
    m_warnings = findings;
    m_warnings.removeIf([](const Diagnostic &finding) { return finding.severity != Severity::Warning; });
    refresh();
}

void WarningList::refresh()
{
    Facts left;
    for (const QString &leftover : std::as_const(m_leftovers))
        left << Fact{.icon = "warning", .role = Role::Warning, .detail = leftover};
    Facts found;
    for (const Diagnostic &warning : std::as_const(m_warnings))
        found << Fact{.icon = "warning",
                      .role = Role::Warning,
                      .detail = warning.message(),
                      .pick = {.range = warning.range}};
    Facts facts;
    addSection(facts, tr("May have been left behind"), left);
    addSection(facts, tr("Found by the pre-flight"), found);
    setFacts(facts);
    emit countChanged(int(left.size() + found.size()));
}

} // namespace cyano::ui
