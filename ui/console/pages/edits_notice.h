#pragma once

#include "core/deployment/model/revision.h"
#include "ui/common/theme/widgets.h"

namespace cyano::ui {

class OpenDeployment;

/// Says, of a run that has stopped or goes on after that, that the blueprint's folder has edits which it
/// lacks.
class EditsNotice : public Banner
{
    Q_OBJECT

public:
    explicit EditsNotice(OpenDeployment *deployment, QWidget *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void follow();
    void compare();
    /// Adds the revisions in force of the pending children, and of theirs, and then compares them all.
    void compareTree(int comparison, const QStringList &edited, QList<model::RevisionPtr> inForce,
                     QStringList pending);
    void refresh();

    OpenDeployment *m_deployment;
    /// The execution that was last seen stopped, and whether it still is.
    QString m_stoppedId;
    bool m_isStopped = false;
    qint64 m_endedAt = 0;
    int m_revision = 0;
    /// Only the newest comparison counts.
    int m_comparisons = 0;
    QStringList m_edited;
    /// Whether a retry would be refused, since the blueprint's meaning differs too.
    bool m_needsUpdate = false;
};

} // namespace cyano::ui
