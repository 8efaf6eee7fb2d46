#pragma once

#include <QWidget>

namespace cyano::ui {

class DeploymentCatalog;
class Overview;

/// Every deployment of the catalog as a card or, if some own or use others, as a row of a tree. Qt Quick
/// starts only when this is first shown.
class OverviewPage : public QWidget
{
    Q_OBJECT

public:
    explicit OverviewPage(DeploymentCatalog *catalog, QWidget *parent = nullptr);
    ~OverviewPage() override;

signals:
    void chosen(int row);
    void designChosen();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    QVariantMap describe(int row) const;

    const DeploymentCatalog *m_catalog;
    Overview *m_overview;
    /// Goes before what it shows does.
    std::unique_ptr<QWidget> m_page;
};

} // namespace cyano::ui
