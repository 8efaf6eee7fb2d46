#pragma once

#include "core/base/diagnostic.h"
#include "ui/console/run/fact_list.h"

namespace cyano::ui {

class OpenDeployment;

/// What the last run may have left behind, and the warnings of its pre-flight.
class WarningList : public FactList
{
    Q_OBJECT

public:
    explicit WarningList(OpenDeployment *deployment);

    /// Of the run that has just begun. Only the warnings among them are listed.
    void setFindings(const Diagnostics &findings);

signals:
    void countChanged(int count);
    /// A run has ended with something that may still exist, and cost money.
    void leftoversFound();

private:
    void refresh();

    OpenDeployment *m_deployment;
    Diagnostics m_warnings;
    QStringList m_leftovers;
};

} // namespace cyano::ui
