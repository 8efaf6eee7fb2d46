#pragma once

#include "core/targets/target.h"

#include <QListWidget>

namespace cyano::ui {

/// A target's deployments, newest first, each with its state.
class DeploymentList : public QListWidget
{
    Q_OBJECT

public:
    explicit DeploymentList(QWidget *parent = nullptr);

    void setDeployments(QList<targets::DeploymentSummary> summaries);
    QStringList ids() const;
    /// Emits nothing.
    void setCurrentId(const QString &id);

signals:
    void chosen(const QString &id);

private:
    QString m_currentId;
};

} // namespace cyano::ui
