#pragma once

#include "ui/common/theme/widgets.h"

#include <QFileSystemWatcher>

namespace cyano::ui {

class OpenDeployment;

/// Above the canvas: that this is a rehearsal, what failed first, and whether the files have moved on.
class RunNotice : public QWidget
{
    Q_OBJECT

public:
    explicit RunNotice(OpenDeployment *deployment, QWidget *parent = nullptr);

signals:
    void blueprintRequested();
    /// To run the failed workflow again with `adopt_state`.
    void adoptionRequested();
    void notified(const QString &message);

private:
    void compareWithDisk();
    void refresh();
    void offerRepairs();

    OpenDeployment *m_deployment;
    Banner *m_rehearsal;
    Banner *m_run;
    Banner *m_disk;
    QFileSystemWatcher m_files;
    QString m_shown;
    QString m_problem;
};

} // namespace cyano::ui
