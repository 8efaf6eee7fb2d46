#pragma once

#include <QListWidget>

namespace cyano::ui {

class DeploymentCatalog;

/// The catalog's deployments, a row each, for moving between them.
class DeploymentList : public QListWidget
{
    Q_OBJECT

public:
    explicit DeploymentList(DeploymentCatalog *catalog, QWidget *parent = nullptr);

    /// Emits nothing.
    void markCurrent(int row);

signals:
    void chosen(int row);

private:
    void showEntries();

    const DeploymentCatalog *m_catalog;
};

} // namespace cyano::ui
