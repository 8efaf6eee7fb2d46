#pragma once

#include <QWidget>

class QComboBox;
class QPushButton;

namespace cyano::ui {

class Label;
class SectionView;

/// The official plugins, any release of which can be got from its makers.
class CataloguePage : public QWidget
{
    Q_OBJECT

public:
    explicit CataloguePage(bool offline, QWidget *parent = nullptr);

signals:
    void changed();
    void otherSourceWanted();
    void closeRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void listVersions();
    void describeVersion();
    void get();

    bool m_offline;
    SectionView *m_view;
    QComboBox *m_versions;
    Label *m_status;
    QPushButton *m_get;
    /// The name and version of each plugin that has been added.
    QStringList m_added;
};

} // namespace cyano::ui
