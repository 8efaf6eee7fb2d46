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

    /// Those of the pre-flight of a run that has just begun.
    void setWarnings(const QString &warnings);

signals:
    void blueprintRequested();

private:
    void compareWithDisk();
    void refresh();

    OpenDeployment *m_deployment;
    Banner *m_rehearsal;
    Banner *m_run;
    Banner *m_disk;
    QFileSystemWatcher m_files;
    QString m_warnings;
    QString m_problem;
};

} // namespace cyano::ui
